import * as v from "valibot";
import { warn } from "../../../../classroom/server/refuse";
import type { ModelEndpoint } from "./endpoint";

/** One message of a chat completion. */
export interface Message {
  role: "system" | "user" | "assistant";
  content: string;
}

/** Gives a model's reply, or null if there is none to use or the signal came first. It never rejects. */
export type Chat = (messages: Message[], signal: AbortSignal) => Promise<string | null>;

const MOST_BYTES = 200_000;
const MOST_REST_MS = 60_000;

const CompletionSchema = v.object({
  choices: v.looseTuple([v.object({ message: v.object({ content: v.string() }) })]),
});

async function readCapped({ body }: Response): Promise<unknown> {
  const reader = body?.getReader();
  const parts: Uint8Array[] = [];
  for (let bytes = 0, part; (part = (await reader?.read())?.value); parts.push(part))
    if ((bytes += part.length) > MOST_BYTES) return reader?.cancel();
  return JSON.parse(Buffer.concat(parts).toString());
}

/** A client for one endpoint. After a rate limit it asks nothing for as long as it is told to, up to a minute. */
export function createChat({ baseUrl, name, key }: ModelEndpoint): Chat {
  let restsUntil = 0;
  let quietUntil = 0;

  /** A reply or an error can repeat the key, so only our own words are logged, and once a minute at most. */
  function giveUp(reason: string): null {
    if (Date.now() >= quietUntil) {
      quietUntil = Date.now() + MOST_REST_MS;
      warn(new Error(`Code Quests used its built-in text: the model ${reason}.`));
    }
    return null;
  }

  return async (messages, signal) => {
    if (Date.now() < restsUntil) return null;
    try {
      const response = await fetch(`${baseUrl}chat/completions`, {
        method: "POST",
        headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({ model: name, messages }),
        redirect: "manual",
        signal,
      });
      if (response.status === 429)
        restsUntil = Date.now() + Math.min(MOST_REST_MS, Number(response.headers.get("retry-after")) * 1000 || 0);
      if (!response.ok) return (await response.body?.cancel()) ?? giveUp(`answered ${response.status}`);
      const { content } = v.parse(CompletionSchema, await readCapped(response)).choices[0].message;
      return key && content.includes(key) ? giveUp("repeated its key") : content;
    } catch {
      if (!signal.aborted) return giveUp("could not be reached, or sent no chat completion");
      return signal.reason.name === "TimeoutError" ? giveUp("did not answer in time") : null;
    }
  };
}
