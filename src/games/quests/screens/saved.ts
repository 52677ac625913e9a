import { computed } from "@preact/signals";
import { listRecords, openRecord } from "../../../platform";
import { DRAFT_FORMAT, EDITOR_FORMAT, type TypedCode, type Editor, type Theme } from "./formats";

const editor = openRecord<Editor>("questEditor", {
  format: EDITOR_FORMAT,
  empty: { theme: "dark" },
  movesOn: true,
  isWork: () => false,
});

const draftOf = (id: string) => openRecord<TypedCode | null>("questDraft", { id, format: DRAFT_FORMAT, empty: null });

/** The editor's look on this device. */
export const theme = computed(() => editor.value.value.theme);

/** Reads the saved theme. */
export const loadTheme = editor.load;

/** Changes the theme at once, and saves it. */
export function keepTheme(next: Theme): void {
  void editor.change((before) => ({ ...before, theme: next }));
}

/** What a player last typed for one problem of a quest. */
export async function loadDraft(quest: string, player: string, problem: number): Promise<string | undefined> {
  const draft = await draftOf(quest).load();
  return draft?.player === player && draft.problem === problem ? draft.code : undefined;
}

/** Saves a draft. It is called on each change, since a write begun as the page closes is lost. */
export function keepDraft(quest: string, draft: TypedCode): void {
  void draftOf(quest).change(() => draft);
}

/** Wipes every draft on this device, but for one player's in the quests that they still have open. */
export async function wipeDrafts(spared?: { player: string; quests: string[] }): Promise<void> {
  for (const quest of await listRecords("questDraft")) {
    const record = draftOf(quest);
    if (!spared?.quests.includes(quest)) await record.erase();
    else await record.change((draft) => (draft?.player === spared.player ? draft : null));
  }
}
