import { NO_WORDS, withWord } from "../../rules/grammar";
import { isTrap, type Sentence, type Thing, type Verb } from "../../rules/vocabulary";

/** Gives a string by its key, in the language that the board speaks. */
export type Translate = (key: string, values?: Record<string, string>) => string;

/** A key that works on the strip, and not on the folders. */
export type StripKey = Verb | Thing | "go" | "clear";

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A strip as it is spoken. This is the child's voice, so it adds no word to those pressed but an article. */
export function spokenForm({ verb, thing }: Sentence, t: Translate): string {
  const wordOf = (symbol: string) => t(`hippos.word.${symbol}`);
  if (verb && thing) {
    if (isTrap(thing)) return t("hippos.say.pair", { verb: capitalised(wordOf(verb)), thing: wordOf(thing) });
    return t(`hippos.say.${verb}`, { thing: verb === "more" ? wordOf(thing) : t(`hippos.object.${thing}`) });
  }
  const word = verb ?? thing;
  return word ? t("hippos.say.word", { word: capitalised(wordOf(word)) }) : wordOf("go");
}

/** What the board says at a press, and its strip afterwards. Go reads the strip out, and leaves it to be launched. */
export function pressKey(sentence: Sentence, key: StripKey, t: Translate): { words: string; sentence: Sentence } {
  if (key === "go") return { words: spokenForm(sentence, t), sentence };
  return { words: t(`hippos.word.${key}`), sentence: key === "clear" ? NO_WORDS : withWord(sentence, key) };
}
