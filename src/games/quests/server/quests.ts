import type { Context } from "../../../classroom/server/context";
import type { ServedGame } from "../../../classroom/server/served-game";
import { MINUTE_MS } from "../../../classroom/server/time";
import { serveGuilds } from "./guilds";
import type { Hall } from "./hall";
import { serveHeroes } from "./heroes";
import { serveCoach } from "./model/coach";
import type { ModelEndpoint } from "./model/endpoint";
import { createScribe } from "./model/scribe";
import { serveParties } from "./parties";
import { freeLostSeats, serveSeats } from "./seats";
import { forget, runClocks, tidyQuests } from "./upkeep";

/** Serves Code Quests. `forget` deletes an account without holding up the parties that it is in. */
export function serveQuests(
  context: Context,
  model?: ModelEndpoint,
): ServedGame & { forget(account: string): Promise<void> } {
  const hall: Hall = { ...context, model, scribe: model && createScribe(model) };
  // This comes before the classroom's own hook, which waits for the requests in hand: one may be waiting for feedback.
  context.app.addHook("preClose", async () => hall.scribe?.close());
  serveHeroes(hall);
  serveParties(hall);
  serveGuilds(hall);
  serveSeats(hall);
  serveCoach(hall);
  return {
    forget: (account) => forget(hall, account),
    chores: [
      { everyMs: 500, run: () => runClocks(hall) },
      { everyMs: 5000, run: () => freeLostSeats(hall) },
      { everyMs: MINUTE_MS, run: () => tidyQuests(hall) },
    ],
  };
}
