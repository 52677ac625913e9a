import { createContext } from "preact";

/** How one mode words and lays out the shared pages and dialogs. */
export interface ModeStyle {
  /** The start of its screens' names and of its strings' keys, as in `<id>-loading` and `<id>.refusal.not-found`. */
  id: string;
  pageClass: string;
  /** The string on the button that says no to a question. */
  declineKey: string;
  /** With this class, a question's answers stand in a row. */
  answersClass?: string;
}

/** A mode that talks to the server provides this at its top. */
export const ModeStyleContext = createContext<ModeStyle>({ id: "", pageClass: "", declineKey: "kit.back" });
