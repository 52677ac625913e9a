// A mock that behaves as Ollama does: it loads slowly, abandons that if its client leaves, and answers one at a time.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { mockModel, type Errand } from "./quests";

/** It works on a request until the test calls `finish`, but for the kinds that are in `quick`. */
export async function mockLocalModel(loadMs: number) {
  const mock = await mockModel();
  const state = {
    isLoaded: false,
    abandonedLoads: 0,
    quick: { greeting: "Yes", advice: "Good start." } as Partial<Record<Errand, string>>,
    working: null as { errand: Errand; finish(content: string): void } | null,
  };
  let line: Promise<unknown> = Promise.resolve();
  mock.reply = (errand, response) => {
    const left = once(response, "close").then(() => null);
    line = line.then(async () => {
      if (response.destroyed) return;
      state.isLoaded ||= (await Promise.race([sleep(loadMs, true), left])) ?? false;
      if (!state.isLoaded) return state.abandonedLoads++;
      const work = () => new Promise<string>((finish) => (state.working = { errand, finish }));
      const content = state.quick[errand] ?? (await Promise.race([work(), left]));
      state.working = null;
      response.end(JSON.stringify({ choices: [{ message: { content } }] }));
    });
  };
  return Object.assign(state, { endpoint: mock.endpoint, requests: mock.requests, close: mock.close });
}
