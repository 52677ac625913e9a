import type { ServeGame } from "../../../classroom/server/game";
import { MINUTE_MS } from "../../../classroom/server/time";
import { learnerLink } from "../protocol/links";
import { QUEST_REFUSALS } from "../protocol/refusals";
import { serveCoach } from "./model/coach";
import type { QuestsContext } from "./context";
import { serveGuilds } from "./guilds";
import { serveHeroes } from "./heroes";
import { runClocks, deleteExpiredQuests } from "./jobs";
import { leaveQuests } from "./leaving";
import { endpointOf } from "./model/endpoint";
import { createModelWriter } from "./model/writer";
import { serveParties } from "./parties";
import { heroes, quests, questSeats } from "./schema";
import { serveQuestSeats } from "./seats";

/** Serves Code Quests, with the language model that the environment names or else the built-in text. */
export const serveGame: ServeGame = (classroom) => {
  const model = endpointOf(classroom.options.env ?? {});
  const context: QuestsContext = { ...classroom, model, writer: model && createModelWriter(model) };
  // This comes before the classroom's own hook, which waits for the requests in hand: one may be waiting for feedback.
  context.app.addHook("preClose", async () => context.writer?.close());
  serveHeroes(context);
  serveParties(context);
  serveGuilds(context);
  serveQuestSeats(context);
  serveCoach(context);
  return {
    refusals: QUEST_REFUSALS,
    busyTables: [quests, questSeats, heroes],
    notice: model && `Code Quests asks ${model.name} at ${new URL(model.baseUrl).host}`,
    learnerLink,
    onAccountDeleted: (account) => leaveQuests(context, account),
    jobs: [
      { everyMs: 500, run: () => runClocks(context) },
      { everyMs: MINUTE_MS, run: () => deleteExpiredQuests(context) },
    ],
  };
};
