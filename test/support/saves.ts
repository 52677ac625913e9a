// Saved games as earlier visits would have left them.
import type { Page } from "playwright-core";
import { seal } from "../../src/save/format";
import { GAME_FORMAT, saveOf } from "../../src/save/game";
import { takeSnapshot } from "../../src/save/snapshot";
import { applyCommand, createGame } from "../../systems/game";
import { waitForScreen } from "./browser";
import { CONTENT } from "./game";
import { readStored, writeStored } from "./storage";

const HEROES = [...CONTENT.characters.keys()];

/** Stores a game after its first roll for each table of names, the oldest first, and shows the title again. */
export async function leaveGames(page: Page, ...tables: string[][]) {
  const saves = tables.map((names, index) => {
    const players = names.map((name, seat) => ({ name, character: HEROES[(index + seat) % HEROES.length] }));
    const world = createGame(CONTENT, { seed: index, players });
    applyCommand(world, { type: "roll", seat: 0 });
    return [`game:${names[0]}`, seal(GAME_FORMAT, saveOf(takeSnapshot(world), [], Date.now() - 1000 + index))];
  });
  await waitForScreen(page, "title");
  await writeStored(page, Object.fromEntries(saves));
  await page.reload();
  await waitForScreen(page, "title");
}

/** The ids of the stored games. */
export const storedGames = async (page: Page) =>
  Object.keys(await readStored(page)).flatMap((key) => (key.startsWith("game:") ? key.slice("game:".length) : []));
