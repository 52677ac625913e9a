import * as v from "valibot";
import { newToken } from "../../../../classroom/protocol/codes";
import type { Plan } from "../../protocol/plan";
import { isPolite } from "../../../../classroom/server/rude-words";
import { createThrottle } from "../../../../classroom/server/throttle";
import { readWrittenProblem, type StoredProblem } from "../problems";
import type { Story } from "../story";
import { createChat, type Message } from "./chat";
import type { ModelEndpoint } from "./endpoint";
import { problemPrompt } from "./problem-prompt";
import { advicePrompt, LONGEST_PASSAGE, storyPrompt, type Judged } from "./prompts";
import { createQueue } from "./queue";

/** Whose allowance a request comes out of, and whether its reply could still be used when its turn comes. */
export interface WriteRequest {
  account: string;
  isWanted(): Promise<boolean>;
}

/** What a model writes for a quest. Wherever it gives null, the built-in text is used. `account` is only counted. */
export interface ModelWriter {
  /** These two may take minutes. */
  writeStory(request: WriteRequest, plan: Plan, spoken: string): Promise<Story | null>;
  writeProblem(request: WriteRequest, plan: Plan): Promise<StoredProblem | null>;
  /** Saves a problem that came too late for its quest, for the next with that topic and level. */
  keepProblem(plan: Plan, problem: StoredProblem): void;
  /** This takes five seconds at most. */
  advise(account: string, judged: Judged, spoken: string): Promise<string | null>;
  /** Ends every request, as if the model had given nothing. */
  close(): void;
}

/** Requests can cost the owner money. These allow each player some eight quests an hour, and a few busy classes. */
const RATES = { player: { points: 150, duration: 3600 }, server: { points: 3000, duration: 3600 } };

/** The most problems that are saved for one topic and level. */
const MOST_KEPT = 8;

const PassageSchema = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LONGEST_PASSAGE), v.check(isPolite));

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

/** A writer that asks one endpoint. */
export function createModelWriter(endpoint: ModelEndpoint): ModelWriter {
  const queue = createQueue(createChat(endpoint), endpoint.atOnce);
  const [byPlayer, byServer] = [createThrottle(RATES.player), createThrottle(RATES.server)];
  const counted = (account: string, send: () => Promise<string | null>) =>
    byPlayer(account)
      .then(() => byServer("all"))
      .then(send, () => null);
  const askPatiently = ({ account, isWanted }: WriteRequest, messages: Message[]) =>
    counted(account, () => queue.patient(messages, isWanted));
  const kept: Record<string, StoredProblem[]> = {};
  const keptFor = ({ topic, level }: Plan) => (kept[`${topic} ${level}`] ??= []);

  return {
    async writeStory(request, plan, spoken) {
      const story = readReply(StorySchema, await askPatiently(request, storyPrompt(plan, spoken)));
      return story?.chapters.length === plan.problems ? story : null;
    },
    async writeProblem(request, plan) {
      const saved = keptFor(plan).shift();
      if (saved) return saved;
      const reply = await askPatiently(request, problemPrompt({ ...plan, seed: newToken() }));
      return reply !== null && isPolite(reply) ? readWrittenProblem(reply) : null;
    },
    keepProblem(plan, problem) {
      if (keptFor(plan).length < MOST_KEPT) keptFor(plan).push(problem);
    },
    advise: async (account, judged, spoken) =>
      readReply(PassageSchema, await counted(account, () => queue.urgent(advicePrompt(judged, spoken)))),
    close: queue.close,
  };
}
