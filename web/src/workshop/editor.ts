// CodeMirror, on one file of the volume at a time.

import { acceptCompletion } from "@codemirror/autocomplete";
import { indentWithTab } from "@codemirror/commands";
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { basicSetup } from "codemirror";
import type { Vocabulary } from "../protocol";
import type { Volume } from "../volume";
import type { Fault } from "./faults";
import { luaHelp } from "./lua";
import { tomlHelp } from "./toml";

/** page.css has the colours, for light themes and for dark ones. */
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.atom, tags.bool], class: "code-keyword" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.comment, class: "code-comment" },
  { tag: [tags.propertyName, tags.standard(tags.variableName)], class: "code-name" },
]);

export class Editor {
  /** `null` while the file that is chosen is not text. */
  path: string | null = null;
  private view: EditorView;
  /** Of the files that have been open, for their cursors and their undo. */
  private states = new Map<string, EditorState>();
  private marked = "";

  constructor(
    parent: HTMLElement,
    private volume: Volume,
    private label: () => string,
    private vocabulary: () => Vocabulary,
    private onEdit: () => void,
  ) {
    this.view = new EditorView({ parent });
    volume.listen((path) => {
      if (path === this.path) queueMicrotask(() => this.follow());
    });
  }

  /** Returns whether it is text. */
  open(path: string): boolean {
    if (this.path !== null) this.states.set(this.path, this.view.state);
    const text = this.textOf(path);
    this.path = text === null ? null : path;
    if (text === null) return false;
    const earlier = this.states.get(path);
    this.view.setState(earlier?.doc.toString() === text ? earlier : this.stateFor(path, text));
    this.marked = "";
    return true;
  }

  mark(faults: Fault[]): void {
    const { doc } = this.view.state;
    const here = faults.filter((fault) => fault.path === this.path);
    if (JSON.stringify(here) === this.marked) return;
    this.marked = JSON.stringify(here);
    const diagnosticOf = ({ line, text }: Fault): Diagnostic => {
      const { from, to, text: code } = doc.line(Math.min(line, doc.lines));
      return { from: from + code.length - code.trimStart().length, to, severity: "error", message: text };
    };
    this.view.dispatch(setDiagnostics(this.view.state, here.map(diagnosticOf)));
  }

  goTo(line: number): void {
    const { doc } = this.view.state;
    this.view.dispatch({ selection: { anchor: doc.line(Math.min(line, doc.lines)).to }, scrollIntoView: true });
    this.view.focus();
  }

  private textOf(path: string): string | null {
    try {
      return new TextDecoder("utf-8", { fatal: true }).decode(this.volume.get(path)?.bytes).replace(/\r\n?/g, "\n");
    } catch {
      return null;
    }
  }

  /** Takes up what the game or another tab has written, and keeps the cursor where it can. */
  private follow(): void {
    const text = this.path !== null && this.volume.has(this.path) ? this.textOf(this.path) : null;
    const shown = this.view.state.doc.toString();
    if (text === null || text === shown) return;
    let from = 0;
    while (text[from] === shown[from]) from++;
    let kept = 0;
    while (kept < Math.min(text.length, shown.length) - from && text.at(-kept - 1) === shown.at(-kept - 1)) kept++;
    this.view.dispatch({ changes: { from, to: shown.length - kept, insert: text.slice(from, text.length - kept) } });
  }

  private stateFor(path: string, doc: string): EditorState {
    const save = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged || state.doc.toString() === this.textOf(path)) return;
      this.volume.write(path, new TextEncoder().encode(state.doc.toString()));
      this.marked = "";
      this.onEdit();
    });
    const extensions = [
      basicSetup,
      // All is saved as it is typed, so Ctrl+S need only not save the page.
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab, { key: "Mod-s", run: () => true }]),
      syntaxHighlighting(HIGHLIGHTS),
      lintGutter(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(() => ({ "aria-label": this.label() })),
      this.languageOf(path),
      save,
    ];
    return EditorState.create({ doc, extensions });
  }

  private languageOf(path: string): Extension {
    if (path.endsWith(".lua")) return [StreamLanguage.define(lua), luaHelp(this.vocabulary().lua)];
    if (!path.endsWith(".toml")) return [];
    const language = StreamLanguage.define(toml);
    if (path.endsWith("/config.toml")) return [language, tomlHelp(this.vocabulary().config)];
    return path.endsWith("/mod.toml") ? [language, tomlHelp(this.vocabulary().manifest)] : language;
  }
}
