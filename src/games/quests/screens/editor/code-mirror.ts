import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { CodeLanguage } from "../../rules/problem";
import { QUEST_LIMITS } from "../../protocol/plan";
import type { Theme } from "../formats";
import { themeOf } from "./themes";

const LANGUAGES = {
  javascript: [javascriptLanguage, indentUnit.of("  ")],
  python: [pythonLanguage, indentUnit.of("    ")],
};

/** What an editor starts with, and whom it tells. */
export interface EditorOptions {
  code: string;
  language: CodeLanguage;
  theme: Theme;
  /** For the element that is typed in. */
  attributes: Record<string, string>;
  onChange(code: string): void;
  /** A change was refused, since it would have made the code too long. */
  onTooLong(): void;
  /** Control or Command with Enter. */
  onTry(): void;
  /** Escape, which is the way out for a keyboard, since Tab indents. */
  onEscape(): void;
}

/** A code editor in the page. */
export interface Editor {
  code(): string;
  /** Replaces all of the code, in a way that Undo can take back. */
  replace(code: string): void;
  setTheme(theme: Theme): void;
  focus(): void;
  destroy(): void;
}

/** The typing begins after the last word, or replaces it where it is the starter code's stand-in for an answer. */
function cursorIn(code: string): { anchor: number; head: number } {
  const written = code.replace(/[\s;}]*$/, "");
  return { anchor: written.replace(/\b(None|null)$/, "").length, head: written.length };
}

/** Puts CodeMirror into an element. */
export function createEditor(parent: HTMLElement, options: EditorOptions): Editor {
  const look = new Compartment();
  const view = new EditorView({
    parent,
    doc: options.code,
    selection: cursorIn(options.code),
    extensions: [
      [lineNumbers(), highlightActiveLine(), history(), indentOnInput(), bracketMatching(), closeBrackets()],
      LANGUAGES[options.language],
      look.of(themeOf(options.theme)),
      keymap.of([
        { key: "Mod-Enter", run: () => (options.onTry(), true) },
        { key: "Escape", run: () => (options.onEscape(), true) },
        ...[...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab],
      ]),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(options.attributes),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && options.onChange(state.doc.toString())),
      EditorState.changeFilter.of(
        ({ newDoc }) => newDoc.length <= QUEST_LIMITS.codeLength || (options.onTooLong(), false),
      ),
    ],
  });
  return {
    code: () => view.state.doc.toString(),
    replace: (insert) =>
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert }, selection: cursorIn(insert) }),
    setTheme: (theme) => view.dispatch({ effects: look.reconfigure(themeOf(theme)) }),
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
