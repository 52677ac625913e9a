import { thingsIn, type Setup } from "./settings";
import { isVerb, type Sentence, type Thing, type Verb } from "./vocabulary";

/** A strip with nothing on it. */
export const NO_WORDS: Sentence = { verb: null, thing: null };

/** The strip after a word is pressed. The word takes its own place, and leaves the other as it is. */
export function withWord(sentence: Sentence, word: Verb | Thing): Sentence {
  // A refused thing must not become a wished-for one without being pressed again.
  if (word === "more" && sentence.verb === "dont-eat") return { verb: word, thing: null };
  return isVerb(word) ? { ...sentence, verb: word } : { ...sentence, thing: word };
}

/** What a strip would launch: the thing that it names, if the board has that, or for "more" alone the last thing. */
export function thingLaunched(
  { verb, thing }: Sentence,
  last: Thing | null,
  { folders }: Pick<Setup, "folders">,
): Thing | null {
  if (!thing) return verb === "more" ? last : null;
  return thingsIn(folders).includes(thing) ? thing : null;
}
