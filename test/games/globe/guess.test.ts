import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { createGuessReader } from "../../../content/globe/guess";
import { LOOKALIKES } from "../../../content/globe/lookalikes";
import { gazetteerOf } from "../../../content/globe/names";
import { OTHER_PLACES } from "../../../content/globe/other-places";
import { CONTENT } from "../../support/game";

/** By language: the spellings of each country, and places that are no country. Each list is set apart by commas. */
interface Guesses {
  spellings: Record<string, Record<string, string>>;
  places: Record<string, string>;
}

const { tuned, heldOut }: Record<string, Guesses> = JSON.parse(
  readFileSync("test/fixtures/globe-guesses.json", "utf8"),
);
const readGuess = createGuessReader(gazetteerOf(CONTENT.countries.values()));
const countryOf = (text: string): string | undefined => readGuess(text)["country"];

test("a spelling by sound is taken, and so is a slip of the fingers", () => {
  const spellings = ["Morroco", "Grease", "Chilly", "Spane", "Ejipt", "Almagne", "Nueba Selanda", "Canafa", "Frnace"];
  assert.equal(spellings.map(countryOf), ["MA", "GR", "CL", "ES", "EG", "DE", "NZ", "CA", "FR"]);
});

test("over nine in ten spellings by sound are taken in each language, whether or not the rules were tuned on them", () => {
  for (const [language, byCountry] of [tuned, heldOut].flatMap(({ spellings }) => Object.entries(spellings))) {
    const guesses = Object.entries(byCountry).flatMap(([id, list]) => list.split(", ").map((text) => ({ id, text })));
    const missed = guesses.filter(({ id, text }) => countryOf(text) !== id).map(({ text }) => text);
    assert.ok(missed.length < guesses.length / 10, `${language}: ${missed}`);
  }
});

test("another real place is never taken for a country, even misspelled", () => {
  const places = [tuned, heldOut].flatMap((part) => Object.values(part.places)).flatMap((list) => list.split(", "));
  assert.equal(places.filter(countryOf), []);
});

test("a place that the game knows is called a real place, and nonsense is not", () => {
  for (const place of ["South America", "Bali", "Siberia", ...OTHER_PLACES, ...LOOKALIKES])
    assert.equal(readGuess(place), { type: "elsewhere" }, place);
  for (const text of ["pizza", "hhh", "", "Tali"]) assert.equal(readGuess(text), { type: "unknown" }, text);
});

test("a pack's own name for a country comes before the place of that name", () => {
  const bali = { ...CONTENT.countries.get("ID"), aliases: ["Bali"] };
  assert.equal(createGuessReader(gazetteerOf([bali]))("Bali"), { type: "country", country: "ID" });
});

test.run();
