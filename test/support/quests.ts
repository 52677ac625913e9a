// Players of Code Quests who need no browser, and a stand-in for a language model.
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { LEARNER_ROUTES } from "../../src/classroom/protocol/accounts";
import { connect } from "../../src/net/connection";
import type { Refusal, Reply } from "../../src/net/refusals";
import type { Value } from "../../src/games/quests/rules/problem";
import type { Plan } from "../../src/games/quests/protocol/plan";
import { QUEST_ROUTES, QUESTS_NAMESPACE, type QuestView } from "../../src/games/quests/protocol/quests";
import type { ModelEndpoint } from "../../src/games/quests/server/model/endpoint";
import { must, PASSWORD, signInBy, startClassroom, until, type Teacher } from "./classroom";
import { solutionFor } from "./quest-solutions";

export const PLAN: Plan = {
  ...{ title: "Save the lake", description: "The loons need help.", topic: "numbers", problems: 3, level: "easy" },
  ...{ enemy: "smog-dragon", background: "mountains", language: "javascript", isTimed: true },
};

/** A classroom whose environment names a model for Code Quests, if one is given. */
export function startQuestServer({
  model,
  ...options
}: Parameters<typeof startClassroom>[0] & { model?: ModelEndpoint } = {}) {
  const env = model && {
    QUESTS_MODEL_URL: model.baseUrl,
    QUESTS_MODEL_NAME: model.name,
    QUESTS_MODEL_KEY: model.key,
    QUESTS_MODEL_AT_ONCE: `${model.atOnce}`,
    QUESTS_MODEL_FOR: model.isForEveryone ? "everyone" : "guilds",
  };
  return startClassroom({ ...options, env });
}

/** Makes a learner's account. It has a cookie and `call`, as a teacher's client has. */
export const signUp = (base: string, username: string) =>
  signInBy(base, LEARNER_ROUTES.signUp, { username, password: PASSWORD });

const seats = new Set<() => void>();

/** Closes every connection that {@link sit} has opened. */
export function closeSeats(): void {
  for (const close of seats) close();
  seats.clear();
}

/** Connects a player to a quest. `quest` is always what they were last told. */
export async function sit(player: Teacher, id: string) {
  const seen = { quest: undefined as QuestView, isOnline: false, dismissal: null as Refusal | null };
  const live = connect<{ quest: QuestView }>({ ...player.server, transports: ["websocket"] }, QUESTS_NAMESPACE, {
    quest: id,
  });
  live.state.subscribe((state) => (seen.quest = state?.quest));
  live.isOnline.subscribe((isOnline) => (seen.isOnline = isOnline === true));
  live.dismissal.subscribe((dismissal) => (seen.dismissal = dismissal));
  seats.add(live.close);
  await until(() => seen.isOnline || seen.dismissal);
  const { ask } = live;

  /** What a device would hand in if its code got the first `right` cases right. */
  async function workOut(right = Infinity, code?: string) {
    const { deal, inputs } = must((await ask("deal")) as Reply<{ deal: string; inputs: Value[][] }>);
    const { statement, functionName } = seen.quest.problem.en;
    const solve = new Function(`${code ?? solutionFor(statement, "javascript")}; return ${functionName};`)();
    return { deal, outputs: inputs.map((input, index) => ({ value: index < right ? solve(...input) : "wrong" })) };
  }

  return Object.assign(seen, {
    ...{ ask, workOut, close: live.close },
    id: () => seen.quest.players.find(({ username }) => username === player.username).id,
    /** Opens the problem if need be, answers it, and gives the verdict. */
    async answer(right?: number, code?: string) {
      await ask("open");
      must(await ask("answer", await workOut(right, code)));
      return seen.quest.answers.at(-1).verdict;
    },
  });
}

/** Makes a quest, and has every player join it and connect. With more than one it is a party. */
export async function gather([host, ...others]: Teacher[], plan: Partial<Plan> = {}, more: object = {}) {
  const order = { plan: { ...PLAN, ...plan }, isParty: others.length > 0, spoken: "en", ...more };
  const { quest: id } = must(await host.call(QUEST_ROUTES.create, order));
  const party = [await sit(host, id)];
  for (const other of others) {
    must(await other.call(QUEST_ROUTES.join, { code: party[0].quest.code }));
    party.push(await sit(other, id));
  }
  await until(() =>
    party.every(({ quest }) => quest.fight.members.filter(({ isHere }) => isHere).length === party.length),
  );
  return party;
}

/** What a mock model is asked for, told by the words of its prompt. */
export type Errand = "greeting" | "story" | "advice" | "problem";

const PROMPTS = { greeting: /Are you awake/, story: /storyline/, advice: /verdict is final/, problem: /./ };

/** An OpenAI-compatible endpoint on loopback. `reply` gives a completion's text, or writes a response of its own. */
export async function mockModel() {
  const mock = {
    requests: [] as { errand: Errand; path: string; authorization: string; body: string }[],
    reply: ((): string | void => "") as (errand: Errand, response: ServerResponse) => string | void,
  };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const errand = Object.keys(PROMPTS).find((name) => PROMPTS[name].test(body)) as Errand;
    mock.requests.push({ errand, path: request.url, authorization: request.headers.authorization, body });
    const content = mock.reply(errand, response);
    if (typeof content === "string") response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`;
  return Object.assign(mock, {
    endpoint: { baseUrl, name: "mock-1", key: "mock-key-0123456789", atOnce: 1, isForEveryone: false },
    close: () => void server.close().closeAllConnections(),
  });
}
