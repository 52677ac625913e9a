import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { plainWords } from "../../../content/globe/names";
import { fill, inLanguage } from "../../../content/text";
import { pressKey, spokenForm, type StripKey, type Translate } from "../../../src/games/hippos/screens/board/speech";
import { NO_WORDS } from "../../../src/games/hippos/rules/grammar";
import { launch } from "../../../src/games/hippos/rules/launching";
import { takeFrame } from "../../../src/games/hippos/rules/schedule";
import { THINGS, VERBS } from "../../../src/games/hippos/rules/vocabulary";
import { CONTENT } from "../../support/game";
import { pondWith } from "../../support/hippos";

const ARTICLES = { en: [], fr: ["le", "la", "les", "l"], es: ["el", "la", "los", "las"] };
const wordsIn = (text: string) => plainWords(text).split(" ");
const translator =
  (language: string): Translate =>
  (key, values = {}) =>
    fill(inLanguage(CONTENT.strings.get(key), language), values);

/** Presses keys on a board beside a pond, and gives what was said and the pond's picture after each. */
function conduct(keys: StripKey[], t = translator("en")) {
  const world = pondWith(["bottom"], { mode: "together" });
  let strip = NO_WORDS;
  return keys.map((key) => {
    const { words, sentence } = pressKey(strip, key, t);
    strip = key === "go" && launch(world, sentence) ? NO_WORDS : sentence;
    return { key, words, ...takeFrame(world) };
  });
}

/** Holds a run of presses to the board's promise, going only by the keys that were pressed. */
function checkPresses(keys: StripKey[], language: string): void {
  const t = translator(language);
  const labelsOf = (symbols: string[]) => symbols.flatMap((symbol) => wordsIn(t(`hippos.word.${symbol}`)));
  const spoken = (text: string) => wordsIn(text).filter((word) => !ARTICLES[language].includes(word));
  let pressed: StripKey[] = [];
  let before = { eat: null, avoid: null, last: null };
  for (const { key, words, events, eat, avoid, last } of conduct(keys, t)) {
    const [verb, thing] = [VERBS, THINGS].map((kind: readonly string[]) =>
      pressed.findLast((word) => kind.includes(word)),
    );
    const meant = key === "go" && pressed.length > 0 ? [verb, thing].filter(Boolean) : [key];
    assert.equal(spoken(words), labelsOf(meant), "it says those words, and no other");

    const sent = key === "go" ? (thing ?? (verb === "more" ? before.last : null)) : null;
    const heard = events.map((event) => event.type === "launch" && [event.thing, spokenForm(event.said, t)]);
    assert.equal(heard, sent ? [[sent, words]] : [], "it launches that thing, and the pond hears the same words");
    if (avoid !== before.avoid)
      assert.equal([verb, sent], avoid ? ["dont-eat", avoid] : ["eat", before.avoid], "a ban changes only when told");
    if (eat !== before.eat)
      assert.equal([verb ?? "eat", sent], eat ? ["eat", eat] : ["dont-eat", before.eat], "as does the food to eat");

    before = { eat, avoid, last };
    if (key === "more" && verb === "dont-eat") pressed = [];
    pressed = sent || key === "clear" ? [] : key === "go" ? pressed : [...pressed, key];
  }
}

function outcomeOf(keys: string, language = "en"): string {
  const { words, last, eat, avoid } = conduct(keys.split(" ") as StripKey[], translator(language)).at(-1);
  return `${words} ${last}, eat ${eat}, avoid ${avoid}`;
}

test('"more" goes with the thing pressed before or after it, and lifts no ban', () => {
  assert.is(outcomeOf("dont-eat banana go freeze go more banana go"), "More banana! banana, eat null, avoid banana");
  assert.is(outcomeOf("dont-eat banana go more banana go"), "More banana! banana, eat null, avoid banana");
  assert.is(outcomeOf("freeze go apple more go"), "More apple! apple, eat null, avoid null");
});

test('"more" never turns a "don\'t eat banana" on the strip into "More banana!"', () => {
  assert.is(outcomeOf("dont-eat banana more go"), "More! null, eat null, avoid null");
  assert.is(outcomeOf("dont-eat banana more apple go").split("!")[0], "More apple");
});

test("a word alone is said alone, and only eat takes back a don't eat", () => {
  assert.is(outcomeOf("dont-eat banana go more go"), "More! banana, eat null, avoid banana");
  assert.is(outcomeOf("dont-eat banana go banana go"), "Banana! banana, eat null, avoid banana");
  assert.is(outcomeOf("dont-eat banana go banana eat go"), "Eat banana! banana, eat banana, avoid null");
  assert.is(outcomeOf("banana go", "es"), "¡Plátano! banana, eat banana, avoid null");
  assert.is(outcomeOf("dont-eat go", "fr"), "Ne mange pas! null, eat null, avoid null");
});

test("the board never says or does what was not pressed: every four presses after a ban and a trap", () => {
  const keys: StripKey[] = [...VERBS, "banana", "apple", "burn", "go", "clear"];
  const runsOf = (length: number): StripKey[][] =>
    length === 0 ? [[]] : runsOf(length - 1).flatMap((run) => keys.map((key) => [...run, key]));
  for (const run of runsOf(3))
    for (const language of Object.keys(ARTICLES))
      checkPresses(["dont-eat", "banana", "go", "freeze", "go", ...run, "go"], language);
});

test("the board never says or does what was not pressed: any presses, in each language", () => {
  const kinds: (readonly StripKey[])[] = [VERBS, THINGS, ["banana", "apple"], ["go", "go", "go", "clear"]];
  const presses = fc.array(fc.oneof(...kinds.map((kind) => fc.constantFrom(...kind))), { maxLength: 60, size: "max" });
  const property = fc.property(presses, fc.constantFrom(...Object.keys(ARTICLES)), checkPresses);
  fc.assert(property, { seed: 16, numRuns: 300 });
});

test.run();
