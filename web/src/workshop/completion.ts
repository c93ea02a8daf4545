// What the completions of Lua and of TOML share.

import type { CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import { EditorState, type Extension } from "@codemirror/state";

type Source = (context: CompletionContext) => CompletionResult | null | Promise<CompletionResult | null>;

/** Nothing is offered for a word that is whole already, since Enter would then choose, and not start a line. */
export function completing(source: Source): Extension {
  const autocomplete: Source = async (context) => {
    const result = await source(context);
    const typed = result && context.state.sliceDoc(result.from, context.pos);
    const isWhole = result?.options.some(({ label, apply }) => label === typed && typeof apply !== "function");
    return isWhole && !context.explicit ? null : result;
  };
  return EditorState.languageData.of(() => [{ autocomplete }]);
}
