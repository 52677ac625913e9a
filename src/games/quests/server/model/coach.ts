import { QUEST_ROUTES } from "../../protocol/quests";
import { servePlayerRoute } from "../../../../classroom/server/accounts/logins";
import { refuse } from "../../../../classroom/server/refuse";
import { createThrottle } from "../../../../classroom/server/throttle";
import type { QuestsContext } from "../context";
import { ownQuest } from "../quests";
import { wordProblem } from "../problems";
import { isServed } from "./served";

/** Serves a model's feedback. It is asked for after the verdict is stored, and neither it nor the code is kept. */
export function serveCoach(context: QuestsContext): void {
  const once = createThrottle({ points: 1, duration: 3600 });
  servePlayerRoute(context, QUEST_ROUTES.coach, async ({ quest, answer, code, spoken }, { id }) => {
    const { answers, problems, plan } = await ownQuest(await context.db(), quest, id);
    const { problem, verdict } = answers.find((given) => given.id === answer && given.by === id) ?? refuse("not-found");
    if (!context.writer || !(await isServed(await context.db(), context.model, id))) return { advice: null };
    await once(answer);
    const judged = { problem: wordProblem(problems[problem], spoken), language: plan.language, code, verdict };
    return { advice: await context.writer.advise(id, judged, spoken) };
  });
}
