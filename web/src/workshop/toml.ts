// Completion for the config and for manifests, from their JSON Schemas.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { Extension } from "@codemirror/state";
import { completing } from "./completion";

interface Schema {
  type?: string | string[];
  description?: string;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
}

function keysOf(schema: Schema | undefined): Record<string, Schema> {
  return Object.assign({}, ...(schema?.anyOf ?? []).map(keysOf), schema?.properties) as Record<string, Schema>;
}

function inside(schema: Schema | undefined, key: string): Schema | undefined {
  const any = schema?.additionalProperties;
  return keysOf(schema)[key] ?? (typeof any === "object" ? any : undefined);
}

function valuesOf(schema: Schema | undefined): unknown[] {
  if (!schema) return [];
  if (schema.type === "boolean") return [true, false];
  return [...(schema.enum ?? []), ...(schema.anyOf ?? []).flatMap(valuesOf), ...valuesOf(schema.items)];
}

function tablesOf(schema: Schema, prefix = ""): Completion[] {
  const tables = Object.entries(keysOf(schema)).filter(([, inner]) => inner.type === "object");
  return tables.flatMap(([key, inner]) => [
    { label: prefix + key, type: "namespace", info: inner.description ?? "" },
    ...tablesOf(inner, `${prefix}${key}.`),
  ]);
}

export function tomlHelp(schemaText: string): Extension {
  const root = JSON.parse(schemaText) as Schema;

  function complete({ state, pos, explicit }: CompletionContext): CompletionResult | null {
    const before = state.sliceDoc(state.doc.lineAt(pos).from, pos);
    const begun = /[\w.-]*$/.exec(before)![0];
    const from = pos - begun.length;
    if (/(^|\s)#/.test(before)) return null;
    if (/^\s*\[[\w.-]*$/.test(before)) return { from, options: tablesOf(root) };

    const headings = [...state.sliceDoc(0, pos).matchAll(/^\s*\[([\w.-]+)\]/gm)];
    const table = (headings.at(-1)?.[1]?.split(".") ?? []).reduce(inside, root);
    const [, key] = /^\s*([\w.-]+)\s*=/.exec(before) ?? [];
    const isInText = before.split('"').length % 2 === 0;
    if (begun === "" && !explicit && !isInText) return null;
    if (key) {
      const values = new Set(valuesOf(key.split(".").reduce(inside, table)));
      const optionFor = (value: unknown): Completion => ({
        label: String(value),
        apply: isInText ? String(value) : JSON.stringify(value),
      });
      return { from, options: [...values].map(optionFor) };
    }
    const keys = Object.entries(keysOf(table));
    return {
      from,
      options: keys.map(([label, it]) => ({
        label,
        type: "property",
        info: it.description ?? "",
        apply: `${label} = `,
      })),
    };
  }

  return completing(complete);
}
