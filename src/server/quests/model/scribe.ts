import * as v from "valibot";
import { newToken } from "../../../classroom/protocol/codes";
import type { Plan } from "../../../modes/quests/protocol/plan";
import { isKind } from "../../accounts/kindness";
import { createThrottle } from "../../throttle";
import { problemPrompt, readWrittenProblem, type StoredProblem } from "../problems";
import { titleOf, type Story } from "../story";
import { createChat, type Message } from "./chat";
import type { ModelEndpoint } from "./endpoint";
import { advicePrompt, LONGEST_PASSAGE, storyPrompt, type Judged } from "./prompts";

/** What a model writes for a quest. Wherever it gives null, the built-in text is used. `account` is only counted. */
export interface Scribe {
  writeQuest(
    account: string,
    plan: Plan,
    spoken: string,
  ): Promise<{ story: Story | null; problems: (StoredProblem | null)[] }>;
  advise(account: string, judged: Judged, spoken: string): Promise<string | null>;
}

/** Requests can cost the owner money. These allow each player some eight quests an hour, and a few busy classes. */
const RATES = { player: { points: 150, duration: 3600 }, server: { points: 3000, duration: 3600 } };

/** Problems are checked one at a time. When a whole class sets out at once, those that would wait longer are dropped. */
const CHECKED_WITHIN_MS = 10_000;

const PassageSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_PASSAGE), v.check(isKind));

const StorySchema = v.pipe(
  v.string(),
  // Models like to wrap their JSON in a code fence.
  v.transform((reply) => reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1)),
  v.parseJson(),
  v.object({ opening: PassageSchema, chapters: v.array(PassageSchema), victory: PassageSchema, defeat: PassageSchema }),
);

function readReply<Schema extends v.GenericSchema>(schema: Schema, reply: unknown): v.InferOutput<Schema> | null {
  const { success, output } = v.safeParse(schema, reply);
  return success ? output : null;
}

/** A scribe that asks one endpoint. */
export function createScribe(endpoint: ModelEndpoint): Scribe {
  const chat = createChat(endpoint);
  const [byPlayer, byServer] = [createThrottle(RATES.player), createThrottle(RATES.server)];
  const ask = (account: string, messages: Message[]) =>
    byPlayer(account)
      .then(() => byServer("all"))
      .then(
        () => chat(messages),
        () => null,
      );

  let lastCheck: Promise<StoredProblem | null> = Promise.resolve(null);

  async function writeProblem(account: string, { topic, level }: Plan): Promise<StoredProblem | null> {
    const deadline = Date.now() + CHECKED_WITHIN_MS;
    const reply = await ask(account, problemPrompt({ topic, level, seed: newToken() }));
    if (reply === null || !isKind(reply)) return null;
    return (lastCheck = lastCheck.then(() => (Date.now() < deadline ? readWrittenProblem(reply) : null)));
  }

  return {
    async writeQuest(account, plan, spoken) {
      const [reply, ...written] = await Promise.all([
        ask(account, storyPrompt(plan, spoken)),
        ...Array.from({ length: plan.problems }, () => writeProblem(account, plan)),
      ]);
      const story = readReply(StorySchema, reply);
      const titles = written.map((problem) => problem && titleOf(problem, "en"));
      return {
        story: story?.chapters.length === plan.problems ? story : null,
        problems: written.map((problem, index) => (titles.indexOf(titles[index]) === index ? problem : null)),
      };
    },
    advise: async (account, judged, spoken) =>
      readReply(PassageSchema, await ask(account, advicePrompt(judged, spoken))),
  };
}
