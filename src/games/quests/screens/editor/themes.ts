import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import type { Theme } from "../formats";

/** Every colour of text has a contrast of 4.5 or more on `page`, `gutter` and `line`. */
const PALETTES = {
  light: {
    ...{ page: "#ffffff", gutter: "#eef3fd", line: "#1668d40f", selection: "#ffe08a", text: "#1f2450" },
    ...{ quiet: "#565c85", keyword: "#6b2fd0", name: "#0d57b8", number: "#b12d1c", string: "#0f6a33" },
  },
  dark: {
    ...{ page: "#1f2450", gutter: "#171b40", line: "#ffffff10", selection: "#3b4aa8", text: "#fff8e7" },
    ...{ quiet: "#b0b8e6", keyword: "#ff9fd0", name: "#7fd8ff", number: "#ffd45e", string: "#9ceb84" },
  },
};

/** The editor's colours. */
export function themeOf(theme: Theme): Extension {
  const { page, gutter, line, selection, text, quiet, keyword, name, number, string } = PALETTES[theme];
  const chrome = {
    "&": { color: text, backgroundColor: page },
    ".cm-content": { caretColor: text },
    ".cm-gutters": { color: quiet, backgroundColor: gutter, border: "none" },
    ".cm-activeLine": { backgroundColor: line },
    ".cm-content ::selection": { color: text, backgroundColor: selection },
    "&.cm-focused .cm-matchingBracket": { outline: `2px solid ${quiet}`, backgroundColor: "transparent" },
  };
  const syntax = HighlightStyle.define([
    { tag: tags.comment, color: quiet, fontStyle: "italic" },
    { tag: tags.keyword, color: keyword, fontWeight: "bold" },
    { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: name },
    { tag: [tags.number, tags.bool, tags.null], color: number },
    { tag: tags.string, color: string },
  ]);
  return [EditorView.theme(chrome, { dark: theme === "dark" }), syntaxHighlighting(syntax)];
}
