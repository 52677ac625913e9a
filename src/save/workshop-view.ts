const FORMAT = 1;

/** The Workshop's sections, in the order of their tabs, with their icons. */
export const SECTIONS = { cards: "question", boards: "map", packs: "box", print: "printer" } as const;
/** One of {@link SECTIONS}. */
export type Section = keyof typeof SECTIONS;

/** Where a tab is in the Workshop, and what has been typed there. It lasts until the tab closes. */
export interface WorkshopView {
  section: Section;
  editing: { card: string } | { spot: string } | null;
  typing: { id: string } | null;
  boardId: string | null;
  pasted: string;
}

const textIn = (value: unknown): string | null => (typeof value === "string" ? value : null);

/** A view as a tab stores it. */
export function writeWorkshopView({ section, ...view }: WorkshopView): object {
  return { format: FORMAT, room: section, ...view };
}

/** Reads a stored value as a view. Whatever cannot be read is as on a first visit. */
export function readWorkshopView(stored: unknown): WorkshopView {
  const {
    room: section,
    editing,
    typing,
    boardId,
    pasted,
  } = Object(stored).format === FORMAT ? Object(stored) : Object();
  const [card, spot] = [textIn(editing?.card), textIn(editing?.spot)];
  return {
    section: Object.hasOwn(SECTIONS, section) ? section : "cards",
    editing: card ? { card } : spot ? { spot } : null,
    typing: textIn(typing?.id) ? typing : null,
    boardId: textIn(boardId),
    pasted: textIn(pasted) ?? "",
  };
}
