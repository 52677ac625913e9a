// Finds translations that were left as they were while the words that they translate changed.
import type { Card } from "./schema/card";
import { byLanguage, isOutdated, mapTexts, OUTDATED, type Text } from "./text";

type Words = Record<string, string | undefined>;

/** The language that a text's other languages translate: its first. */
export function sourceOf(text: Text): string | undefined {
  return Object.keys(byLanguage(text)).find((tag) => !isOutdated(tag));
}

/** The language of a tag, whether or not it is marked as outdated. */
export const languageOf = (tag: string): string => (isOutdated(tag) ? tag.slice(0, -OUTDATED.length) : tag);

/** Every text of an entry. */
export function textsIn(entry: unknown): Text[] {
  const texts: Text[] = [];
  mapTexts(entry, "", (text) => (text && texts.push(text), text));
  return texts;
}

/** The languages in which some text of an entry is outdated. */
export function outdatedIn(entry: unknown): string[] {
  return textsIn(entry).flatMap((text) => Object.keys(byLanguage(text)).filter(isOutdated).map(languageOf));
}

function wordsOf(text: Text): Words {
  const written = Object.entries(byLanguage(text)).map(([tag, words]) => [tag, words.trim()]);
  return Object.fromEntries(written.filter(([, words]) => words !== ""));
}

const isCard = (entry: unknown): entry is Card => Array.isArray(Object(entry).answers);

/**
 * The language in which a card was corrected, if that was not its first: the right answer has moved, and only that
 * language has new words. Any other change to a translation is taken to mend the translation.
 */
function correctedIn(card: Card, old: Card): string | undefined {
  const source = sourceOf(old.text) ?? "";
  const [now, before] = [card, old].map(({ text, answers }) => [text, ...answers.map(({ text }) => text)].map(wordsOf));
  const [key, oldKey] = [card, old].map(({ answers }) => wordsOf(answers.find(({ correct }) => correct)?.text ?? ""));
  const kept = now.filter((words) => words[source]);
  const twins = before.filter((words) => kept.some((other) => other[source] === words[source]));
  if (key[source] === oldKey[source] || kept.some((words, index) => words[source] !== twins[index]?.[source])) return;
  const isReworded = (tag: string) =>
    kept.some((words, index) => words[tag] && twins[index][tag] && words[tag] !== twins[index][tag]);
  return Object.keys(wordsOf(old.text)).find((tag) => !isOutdated(tag) && isReworded(tag));
}

/** Words are known by what they say and not by their place, so answers may be moved, added and removed. */
function markText(text: Text, earlier: readonly Words[], leader?: string): Text {
  if (typeof text !== "object") return text;
  const now = wordsOf(text);
  function tagFor(tag: string): string {
    const [language, words] = [languageOf(tag), now[tag]];
    if (!words) return tag;
    const verdicts = earlier.flatMap((old) => {
      const source = leader ?? Object.keys(old).find((other) => !isOutdated(other)) ?? language;
      const isComparable = old[language] === words && source !== language && old[source] && now[source];
      return isComparable ? [old[source] === now[source]] : [];
    });
    if (verdicts.includes(true)) return language;
    const isLeftOver = verdicts.length > 0 || earlier.some((old) => old[language + OUTDATED] === words);
    return isLeftOver ? language + OUTDATED : tag;
  }
  const live = Object.entries(text).filter(([tag]) => !isOutdated(tag) || !now[languageOf(tag)]);
  return Object.fromEntries(live.map(([tag, words]) => [tagFor(tag), words]));
}

/**
 * An entry with each translation marked as outdated that earlier `versions` of it gave for other words, and with the
 * mark taken off each whose words have come back.
 */
export function markOutdated<Entry>(entry: Entry, versions: readonly (Entry | undefined)[]): Entry {
  const earlier = versions.flatMap(textsIn).map(wordsOf);
  const leader = versions.map((old) => isCard(entry) && isCard(old) && correctedIn(entry, old)).find(Boolean);
  return mapTexts(entry, "", (text) => markText(text, earlier, leader || undefined));
}
