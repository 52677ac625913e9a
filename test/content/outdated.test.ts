import { test } from "uvu";
import * as assert from "uvu/assert";
import { builtInPack } from "../../content/built-in";
import { createContent, type Content } from "../../content/content";
import { currentPacks } from "../../content/current-packs";
import type { Card } from "../../content/schema/card";
import type { Pack } from "../../content/schema/pack";
import { inLanguage } from "../../content/text";
import { asOnePack } from "../../src/games/trail/teacher/home/one-pack";
import { applyEdits } from "../../content/edits";
import { CONTENT } from "../support/game";
import { check } from "../support/packs";

const GAME = builtInPack();
const QUIZ = [...CONTENT.cards.values()].find(({ kind, answers }) => kind === "quiz" && answers.length === 3);
const KEY = QUIZ.answers.findIndex(({ correct }) => correct);
const OTHER = (KEY + 1) % 3;

const packOf = (fields: object): Pack => check({ format: 1, id: "mod", ...fields }).pack;
const played = (...packs: Pack[]) => createContent([GAME, ...currentPacks([GAME], packs)]);
const shown = ({ text, answers }: Card, language: string) =>
  [{ text }, ...answers].map((each) => inLanguage(each.text, language));
const shownIn = (content: Content, language: string) => shown(content.cards.get(QUIZ.id), language);

/** The built-in card with new words for some answers in one language, and its tick on one of them. */
const reworded = (language: string, words: Record<number, string>, key = OTHER): Card => ({
  ...QUIZ,
  answers: QUIZ.answers.map((answer, index) => ({
    ...answer,
    text: { ...(answer.text as object), ...(words[index] && { [language]: words[index] }) },
    correct: index === key,
  })),
});
const swapped = (language: string, key: number) =>
  reworded(language, { [KEY]: QUIZ.answers[OTHER].text[language], [OTHER]: QUIZ.answers[KEY].text[language] }, key);
const CORRECTED = reworded("en", { [OTHER]: "The new right answer" });

test("a card whose answers were corrected in one language is shown whole in that language to everybody", () => {
  const cases = [
    ["en", CORRECTED],
    ["en", swapped("en", KEY)],
    ["en", swapped("en", OTHER)],
    ["fr", reworded("fr", { [OTHER]: "La bonne réponse" })],
    ["fr", swapped("fr", OTHER)],
  ] as const;
  for (const [corrected, card] of cases) {
    const content = played(packOf({ cards: [card] }));
    for (const language of ["en", "fr", "es"]) assert.equal(shownIn(content, language), shown(card, corrected));
  }
});

test("translations stand when a card is only hidden, reordered, given another key or better French", () => {
  const cards = [
    { ...QUIZ, hidden: true },
    { ...QUIZ, answers: [...QUIZ.answers].reverse() },
    reworded("en", {}),
    reworded("fr", { [OTHER]: "Mieux dit" }, KEY),
  ];
  for (const card of cards) {
    const pack = packOf({ cards: [card] });
    assert.is(currentPacks([GAME], [pack])[0], pack);
    for (const language of ["en", "fr", "es"]) assert.equal(shownIn(played(pack), language), shown(card, language));
  }
});

test("the same holds for a reason, a spot, a city, a rank and a word of the interface, and the checker says so", () => {
  const changed = (text) => ({ ...text, en: "Changed" });
  const [spot, city, [rank, ...ranks]] = [
    CONTENT.spots.get("bike"),
    CONTENT.cities.get("montreal"),
    CONTENT.rules.ranks,
  ];
  const [first, ...answers] = QUIZ.answers;
  const json = {
    format: 1,
    id: "mod",
    cards: [{ ...QUIZ, answers: [{ ...first, why: changed(first.why) }, ...answers] }],
    spots: [{ ...spot, label: changed(spot.label) }],
    cities: [{ ...city, name: changed(city.name) }],
    rules: { ranks: [{ ...rank, name: changed(rank.name) }, ...ranks] },
    strings: { "hud.roll": changed(CONTENT.strings.get("hud.roll")) },
  };
  const { pack, problems } = check(json);
  const content = played(pack);
  const texts = [
    content.cards.get(QUIZ.id).answers[0].why,
    content.spots.get("bike").label,
    content.cities.get("montreal").name,
    content.rules.ranks[0].name,
    content.strings.get("hud.roll"),
  ];
  assert.equal(new Set(texts.map((text) => inLanguage(text, "fr"))), new Set(["Changed"]));
  assert.equal(shownIn(content, "fr"), shown(QUIZ, "fr"));
  assert.is(problems.filter(({ message }) => message.includes("words have changed")).length, 5);
});

test("a table of translations is not laid over words that a pack has changed, whichever is on top", () => {
  const tableIn = (words: string[]) =>
    Object.fromEntries(
      words.map((each, index) => [`cards.${QUIZ.id}.${index ? `answers.${index - 1}.` : ""}text`, each]),
    );
  const german = packOf({ id: "german", translations: { de: tableIn(["Frage?", "Eins", "Zwei", "Drei"]) } });
  const [text, ...answers] = shown(CORRECTED, "en");
  const english = { ...QUIZ, text, answers: answers.map((text, index) => ({ text, correct: index === OTHER })) };
  const mended = packOf({ cards: [english] });
  assert.equal(shownIn(played(german), "de"), ["Frage?", "Eins", "Zwei", "Drei"]);
  for (const packs of [[mended, german], [german, mended], [asOnePack(currentPacks([GAME], [mended, german]), "one")]])
    assert.equal(shownIn(played(...packs), "de"), [text, ...answers]);

  const withOldTable = packOf({ cards: [english], translations: { fr: tableIn(shown(QUIZ, "fr")) } });
  const byTable = packOf({ translations: { en: tableIn([text, ...answers]) } });
  for (const pack of [withOldTable, byTable]) assert.equal(shownIn(played(pack), "fr"), [text, ...answers]);
});

test("a pack that changes another pack's card outdates that one's translations, and a marked pack is sound", () => {
  const fact = (en: string) => ({ cards: [{ id: "ships", kind: "fact", text: { en, fr: "Les navires attendent." } }] });
  const packs = currentPacks([GAME], [packOf(fact("Ships idle.")), packOf(fact("Ships plug in."))]);
  assert.is(inLanguage(played(...packs).cards.get("ships").text, "fr"), "Ships plug in.");
  assert.equal(check(JSON.stringify(packs[1])).pack, packs[1]);
});

test("translations that were found to be still right are shown, also from the exported pack", () => {
  const pack = applyEdits(packOf({}), [{ collection: "cards", id: QUIZ.id, entry: CORRECTED }], CONTENT);
  assert.equal(shownIn(played(check(JSON.stringify(pack)).pack), "fr"), shown(QUIZ, "fr"));
  assert.equal(applyEdits(pack, [{ collection: "cards", id: QUIZ.id, entry: undefined }], CONTENT), packOf({}));
});

test.run();
