import { signal } from "@preact/signals";
import { storage } from "../../platform/storage";
import { readDraft, readTheme, type Draft, type Theme } from "./device";

const DRAFTS = "quest-draft:";
const EDITOR = "quest-editor";

/** The editor's look on this device. */
export const theme = signal<Theme>("dark");

let queue: Promise<unknown> = Promise.resolve();

/** Work on drafts is done in order, so that a late write cannot bring back one that logging out has wiped. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  return (queue = queue.then(work)) as Promise<Result>;
}

/** Reads the saved theme. */
export async function loadTheme(): Promise<void> {
  theme.value = readTheme(await storage.get(EDITOR)) ?? theme.value;
}

/** Changes the theme at once, and saves it. */
export function keepTheme(next: Theme): void {
  theme.value = next;
  void storage.set(EDITOR, { format: 1, theme: next });
}

/** What a player last typed for one problem of a quest. */
export async function loadDraft(quest: string, player: string, problem: number): Promise<string | undefined> {
  const draft = readDraft(await inTurn(() => storage.get(DRAFTS + quest)));
  return draft?.player === player && draft.problem === problem ? draft.code : undefined;
}

/** Saves a draft. It is called on each change, since a write begun as the page closes is lost. */
export function keepDraft(quest: string, draft: Omit<Draft, "format">): void {
  void inTurn(() => storage.set(DRAFTS + quest, { format: 1, ...draft }));
}

/** Wipes every draft on this device, but for one player's in the quests that they still have open. */
export function wipeDrafts(spared?: { player: string; quests: string[] }): Promise<void> {
  return inTurn(async () => {
    for (const key of await storage.keys(DRAFTS)) {
      const isOpen = spared?.quests.includes(key.slice(DRAFTS.length));
      if (!isOpen || readDraft(await storage.get(key))?.player !== spared?.player) await storage.remove(key);
    }
  });
}
