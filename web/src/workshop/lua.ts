// Completion and explanations for Lua, from the definitions in tilewright.d.lua.

import {
  type Completion,
  completeAnyWord,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { type EditorView, hoverTooltip, type Tooltip } from "@codemirror/view";
import { make } from "../dom";
import { completing } from "./completion";

interface Field {
  name: string;
  type: string;
  about: string;
}

/** The names that the manual gives to values of each class. */
const USUAL_NAMES: Record<string, string> = {
  mod: "Mod",
  game: "Game",
  move: "Move",
  rules: "Rules",
  tile: "Tile",
  cell: "Cell",
  box: "Box",
  merge: "Merge",
  slide: "Slide",
  level: "Level",
  a: "BareTile",
  b: "BareTile",
};
const LIBRARIES: Record<string, string> = {
  math: "abs ceil cos exp floor fmod huge log max min pi random sin sqrt tointeger type",
  string: "byte char find format gmatch gsub len lower match rep reverse sub upper",
  table: "concat insert move pack remove sort unpack",
};
const KEYWORDS =
  "and break do else elseif end false for function if in local nil not or repeat return then true until while";
const GLOBALS =
  "mod math string table assert error ipairs next pairs pcall print require select tonumber tostring type";
/** Such as `game.rules.`, and then the start of a member. */
const MEMBER = /((?:\w+\.)*\w+)([.:])(\w*)$/;

/** A type ends at the first space that is outside brackets, and not after the colon or comma of a function's results. */
function splitType(text: string): Omit<Field, "name"> {
  let depth = 0;
  let end = 0;
  for (; end < text.length; end++) {
    if ("({<".includes(text[end]!)) depth++;
    if (")}>".includes(text[end]!)) depth--;
    if (text[end] === " " && depth === 0 && !":,".includes(text[end - 1]!)) break;
  }
  return { type: text.slice(0, end), about: text.slice(end + 1) };
}

function readClasses(definitions: string): Map<string, Field[]> {
  const classes = new Map<string, Field[]>();
  let fields: Field[] = [];
  for (const line of definitions.split(/\r?\n/)) {
    const [, name, parents = ""] = /^---@class (\w+)(?:: (.*))?/.exec(line) ?? [];
    if (name) {
      fields = parents.split(", ").flatMap((parent) => classes.get(parent) ?? []);
      classes.set(name, fields);
    }
    const [, field, rest] = /^---@field (\w+)\?? (.*)/.exec(line) ?? [];
    if (field && rest) fields.push({ name: field, ...splitType(rest) });
  }
  return classes;
}

function isFunction(field: Field): boolean {
  return field.type.startsWith("fun(");
}

function isMethod(field: Field): boolean {
  return field.type.startsWith("fun(self");
}

function parametersOf({ type }: Field): string[] {
  const names = [...type.slice(0, type.indexOf(")")).matchAll(/(\w+)\??:/g)].map((found) => found[1]!);
  return names.filter((name) => name !== "self");
}

function optionFor(field: Field, isDefining: boolean): Completion {
  const option = { label: field.name, info: field.about };
  if (!isFunction(field)) return { ...option, type: "property", detail: field.type };
  const parameters = parametersOf(field);
  const detail = `(${parameters.join(", ")})`;
  const blanks = parameters.map((name) => `\${${name}}`).join(", ");
  const template = isDefining ? `${field.name}${detail}\n\t\${}\nend` : `${field.name}(${blanks})`;
  return snippetCompletion(template, { ...option, type: "method", detail });
}

function listed(names: string, type: string): Completion[] {
  return names.split(" ").map((label) => ({ label, type }));
}

export function luaHelp(definitions: string): Extension {
  const classes = readClasses(definitions);

  function fieldsOf(chain: string): Field[] {
    const [first = "", ...rest] = chain.split(".");
    let fields = classes.get(USUAL_NAMES[first.replace(/^_/, "")] ?? "") ?? [];
    for (const name of rest) {
      const type = fields.find((field) => field.name === name)?.type ?? "";
      fields = classes.get(type.replace("?", "")) ?? [];
    }
    return fields;
  }

  function completeMember(context: CompletionContext): CompletionResult | null {
    const before = context.state.sliceDoc(context.state.doc.lineAt(context.pos).from, context.pos);
    const [whole = "", chain = "", sign, begun = ""] = MEMBER.exec(before) ?? [];
    const isDefining = /function\s+$/.test(before.slice(0, -whole.length));
    const fields = fieldsOf(chain).filter(
      (field) => isMethod(field) === (sign === ":") && (isFunction(field) || !isDefining),
    );
    const options = Object.hasOwn(LIBRARIES, chain)
      ? listed(LIBRARIES[chain]!, "function")
      : fields.map((field) => optionFor(field, isDefining));
    return options.length > 0 ? { from: context.pos - begun.length, options } : null;
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (/comment|string/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name)) return null;
    const member = completeMember(context);
    const word = context.matchBefore(/[A-Za-z_]\w*/);
    if (member || !word) return member;

    const known = [...listed(KEYWORDS, "keyword"), ...listed(GLOBALS, "variable")];
    const inFile = (await completeAnyWord(context))?.options ?? [];
    const others = inFile.filter((option) => !known.some(({ label }) => label === option.label));
    return word.text.length > 2 || context.explicit ? { from: word.from, options: [...known, ...others] } : null;
  }

  function explain({ state }: EditorView, at: number): Tooltip | null {
    const word = state.wordAt(at);
    if (!word) return null;
    const [, chain = "", , name] = MEMBER.exec(state.sliceDoc(state.doc.lineAt(at).from, word.to)) ?? [];
    const field = fieldsOf(chain).find((it) => it.name === name);
    if (!field) return null;
    const dom = make(
      "div",
      { className: "explanation" },
      make("code", { textContent: field.type }),
      make("p", { textContent: field.about }),
    );
    return { pos: word.from, end: word.to, above: true, create: () => ({ dom }) };
  }

  return [completing(complete), hoverTooltip(explain)];
}
