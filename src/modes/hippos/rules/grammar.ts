import { thingsIn, type Setup } from "./settings";
import { isTrap, type Sentence, type Thing, type Verb } from "./vocabulary";

/** A strip with nothing on it. */
export const NO_WORDS: Sentence = { verb: null, thing: null };

/** The strip after a verb is pressed. "More" stands alone, and no verb goes with a trap. */
export function withVerb({ thing }: Sentence, verb: Verb): Sentence {
  return { verb, thing: verb === "more" || isTrap(thing) ? null : thing };
}

/** The strip after a thing is pressed. "More" stays only before the thing that was launched last. */
export function withThing({ verb }: Sentence, thing: Thing, last: Thing | null = null): Sentence {
  if (verb === "more" && thing === last) return { verb, thing: null };
  return { verb: verb === "more" || isTrap(thing) ? null : verb, thing };
}

/** What a strip would launch, or null if it is not yet a sentence of this board. A food by itself means "eat". */
export function meaningOf(
  { verb, thing }: Sentence,
  last: Thing | null,
  { folders }: Pick<Setup, "folders">,
): { verb: Verb | null; thing: Thing } | null {
  if (verb === "more") return last && { verb, thing: last };
  if (!thing || !thingsIn(folders).includes(thing)) return null;
  return { verb: isTrap(thing) ? null : (verb ?? "eat"), thing };
}
