// A local model answers one request at a time, and gives up loading itself if the request that woke it leaves.
import { MINUTE_MS } from "../../../../classroom/server/time";
import type { Chat, Message } from "./chat";

/** How long a model has for a whole reply: one that a learner awaits, and one that nobody does. */
const PATIENCE_MS = { urgent: 5000, patient: 4 * MINUTE_MS };

/** A model that has answered this lately is taken to be loaded. Ollama unloads one after five idle minutes. */
const AWAKE_MS = 4 * MINUTE_MS;

/** A request that has not had its turn by now would come too late for any quest. */
const WAITS_AT_MOST_MS = 30 * MINUTE_MS;

/** After this many urgent requests in a row have run out of time, making way for them would only waste the others. */
const MOST_MISSES = 2;

const GREETING: Message[] = [{ role: "user", content: "Are you awake? Reply with one word." }];

/** Shares a model between two kinds of request. Each gives its reply or null, and never rejects. */
export interface Queue {
  /** Is sent at once. If the model is full, a patient request makes way, and is sent again afterwards. */
  urgent(messages: Message[]): Promise<string | null>;
  /** Waits its turn, and is sent only if it is still wanted then. */
  patient(messages: Message[], isWanted: () => Promise<boolean>): Promise<string | null>;
  /** Hangs up on every request, and sends no more. */
  close(): void;
}

/** A queue for a model that answers `atOnce` requests at a time. */
export function createQueue(chat: Chat, atOnce: number): Queue {
  const closing = new AbortController();
  const waiting: ((turn: AbortController) => void)[] = [];
  const turns = new Set<AbortController>();
  let [urgents, misses, awakeUntil, isWaking] = [0, 0, 0, false];

  async function send(messages: Message[], patienceMs: number, hangUp = closing.signal) {
    const deadline = AbortSignal.timeout(patienceMs);
    const reply = await chat(messages, AbortSignal.any([deadline, hangUp]));
    if (reply !== null) awakeUntil = Date.now() + AWAKE_MS;
    return { reply, isLate: reply === null && deadline.aborted };
  }

  /** The greeting never makes way, so loading is never abandoned. Once it is answered, any other request can. */
  async function wake(): Promise<void> {
    isWaking = true;
    await send(GREETING, PATIENCE_MS.patient);
    [isWaking, awakeUntil] = [false, Date.now() + AWAKE_MS];
    giveTurns();
  }

  function giveTurns(): void {
    if (isWaking || waiting.length === 0) return;
    if (Date.now() > awakeUntil && turns.size === 0) return void wake();
    while (waiting.length > 0 && turns.size + urgents < atOnce) {
      const turn = new AbortController();
      turns.add(turn);
      waiting.shift()!(turn);
    }
  }

  return {
    async urgent(messages) {
      const couldBeAnswered = !isWaking;
      if (turns.size + ++urgents > atOnce && misses < MOST_MISSES)
        [...turns].findLast(({ signal }) => !signal.aborted)?.abort();
      const { reply, isLate } = await send(messages, PATIENCE_MS.urgent);
      urgents--;
      if (reply !== null) misses = 0;
      if (isLate && couldBeAnswered) misses++;
      if (isLate && !isWaking && turns.size === 0) void wake();
      giveTurns();
      return reply;
    },

    async patient(messages, isWanted) {
      const latest = Date.now() + WAITS_AT_MOST_MS;
      for (let joinQueue: "push" | "unshift" = "push"; !closing.signal.aborted; joinQueue = "unshift") {
        const turn = await new Promise<AbortController>((begin) => (waiting[joinQueue](begin), giveTurns()));
        try {
          if (Date.now() > latest || !(await isWanted().catch(() => false))) return null;
          const { reply } = await send(messages, PATIENCE_MS.patient, AbortSignal.any([turn.signal, closing.signal]));
          if (reply === null && turn.signal.aborted) continue;
          misses = 0;
          return reply;
        } finally {
          turns.delete(turn);
          giveTurns();
        }
      }
      return null;
    },

    close: () => closing.abort(),
  };
}
