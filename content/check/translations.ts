import { mapPackTexts, stackPacks } from "../content";
import { markPack } from "../current-packs";
import type { Pack } from "../schema/pack";
import { byLanguage, type Text } from "../text";
import { suggest, type Problem, type Report } from "./problem";

/** How many of the untranslated texts a message names. */
const EXAMPLES = 3;

function textsOf(pack: Pack): Map<string, Text> {
  const texts = new Map<string, Text>();
  mapPackTexts(pack, (text, key) => (texts.set(key, text), text));
  return texts;
}

const placeholdersOf = (words: string): string[] => words.match(/\{\w+\}/g) ?? [];

function checkPlaceholders(key: string, text: Text, report: Report): void {
  const { en, ...translated } = byLanguage(text);
  for (const [language, words] of Object.entries(en === undefined ? {} : translated)) {
    const stray = placeholdersOf(words).find((name) => name !== "{count}" && !en.includes(name));
    if (stray)
      report(
        key,
        `The "${language}" text has ${stray}, which the English has not, so it would show as written.`,
        "warning",
      );
  }
}

/** Reports a pack's texts that lack one of the languages on offer, and translations that are outdated or fit no text. */
export function checkTranslations(
  pack: Pack,
  below: readonly Pack[],
  severity: Problem["severity"],
  report: Report,
): void {
  const stacked = stackPacks([...below, pack]);
  const texts = textsOf(stacked);
  const own = [...textsOf(pack).keys()];
  for (const { id } of stacked.languages ?? []) {
    const isNew = !below.some(({ languages }) => languages?.some((language) => language.id === id));
    const missing = (isNew ? [...texts.keys()] : own).filter((key) => !(id in byLanguage(texts.get(key) ?? "")));
    if (missing.length === 0) continue;
    const more = missing.length > EXAMPLES ? ` and ${missing.length - EXAMPLES} more` : "";
    report("", `Missing translation into "${id}": ${missing.slice(0, EXAMPLES).join(", ")}${more}.`, severity);
  }

  for (const key of markPack(pack, below).outdated) {
    const fix = 'Translate it again, or list the entry under "proofread" if the translation still holds.';
    report(key, `The words have changed but a translation of them has not, so it is not shown. ${fix}`, "warning");
  }

  const translated = Object.entries(pack.translations ?? {}).flatMap(([language, table]) =>
    Object.keys(table).map((key) => ({ language, key })),
  );
  translated
    .filter(({ key }) => !texts.has(key))
    .forEach(({ language, key }, index) => {
      const fix = index < EXAMPLES ? suggest(key, texts.keys()) : "";
      report(`translations.${language}.${key}`, `There is no such text to translate.${fix}`, severity);
    });
  for (const key of new Set([...own, ...translated.map(({ key }) => key)]))
    checkPlaceholders(key, texts.get(key) ?? "", report);
}
