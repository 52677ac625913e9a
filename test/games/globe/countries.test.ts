import { readFileSync } from "node:fs";
import { feature } from "topojson-client";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { parsePack } from "../../../content/built-in";
import { CONTINENTS } from "../../../content/continents";
import { createGuessReader } from "../../../content/globe/guess";
import { gazetteerOf, namesOf, worldGazetteer } from "../../../content/globe/names";
import { byLanguage } from "../../../content/text";
import { landAt, landsOf } from "../../../src/games/globe/view/lands";
import { CONTENT } from "../../support/game";

const COUNTRIES = [...CONTENT.countries.values()];
const GAZETTEER = gazetteerOf(COUNTRIES);
const readGuess = createGuessReader(GAZETTEER);
const meant = (text: string): string => readGuess(text)["country"] ?? "";
const readJson = (path: string) => JSON.parse(readFileSync(path, "utf8"));
const [, EXAMPLE] = /```json\n([^]*?)```/.exec(readFileSync("docs/modders/other-games.md", "utf8"));

test("US-003 a guess forgives case, accents, articles, slips and other names, in three languages", () => {
  const guesses = {
    US: ["USA", "u.s.a.", "the United States", "états unis", "Estados Unidos", "Untied States"],
    NL: ["Holland", "les Pays-Bas", "paises bajos", "Netherlnds"],
    MX: ["MÉXICO", " mexique ", "Mexco"],
    JP: ["Japna", "le Japon", "Ｊａｐａｎ"],
    NZ: ["new zeeland", "Nouvelle Zelande"],
    EG: ["l’Égypte", "Egipt"],
  };
  for (const [id, texts] of Object.entries(guesses)) for (const text of texts) assert.is(meant(text), id, text);
  for (const text of ["", "  ", "?!", "pizza", "Africa", "constructor", "x".repeat(80)])
    assert.is(meant(text), "", text);
});

test("US-003 no name of any country on Earth is taken for another's", () => {
  const pairs = { Austria: "AT", Australia: "AU", Niger: "NE", Nigeria: "NG", Ireland: "IE", "North Korea": "KP" };
  for (const [name, id] of Object.entries(pairs)) assert.is(meant(name), id);
  for (const text of ["Austrlia", "Ieland"]) assert.equal(readGuess(text), { type: "unclear" }, text);
  assert.ok(new Set(worldGazetteer().values()).size > 240);
  for (const [name, id] of worldGazetteer()) assert.is(GAZETTEER.get(name), id, name);
  for (const country of COUNTRIES) for (const name of namesOf(country)) assert.is(meant(name), country.id, name);
});

test("US-004 US-005 forty countries on six continents each have pictured clues and three facts, in three languages", () => {
  const { icons } = readJson("node_modules/@iconify-json/fluent-emoji-flat/icons.json");
  assert.is(COUNTRIES.length, 40);
  assert.equal([...new Set(COUNTRIES.map(({ continent }) => continent))], CONTINENTS);
  for (const { id, animal, food, flag, facts, air } of COUNTRIES) {
    assert.ok(icons[animal.picture] && icons[food.picture], id);
    for (const { text } of [animal, food, flag, ...facts, air])
      assert.equal(Object.keys(byLanguage(text)).sort(), ["en", "es", "fr"], id);
  }
});

test("World map: each country's point lies in the outline of its own name", () => {
  const world = readJson("node_modules/world-atlas/countries-110m.json");
  const { features } = feature(world, world.objects.countries);
  const lands = landsOf(
    features.map(({ geometry: { type, coordinates } }) => ({
      type: "MultiPolygon",
      coordinates: type === "Polygon" ? [coordinates] : coordinates,
    })),
  );
  for (const { id, at } of COUNTRIES) assert.is(meant(features[lands.indexOf(landAt(lands, at))].properties.name), id);
});

test("check takes the manual's country, refuses another's name and warns of a clue that tells", () => {
  const problemsWith = (change: object) => {
    const pack = JSON.parse(EXAMPLE);
    Object.assign(pack.countries[0], change);
    const { problems } = parsePack(pack);
    return problems.filter(({ path }) => path).map(({ severity, path, message }) => `${severity} ${path} ${message}`);
  };
  assert.equal(problemsWith({}), []);
  assert.match(problemsWith({ aliases: ["Suède"] })[0], /^error countries\[0\] "Suède" is a name of the country "SE"/);
  assert.match(problemsWith({ aliases: ["Holland"] })[0], /^error .*"NL"/);
  assert.match(problemsWith({ food: { text: "In IRELAND we eat stew." } })[0], /^warning countries\[0\].food.text/);
  assert.match(problemsWith({ id: "Ireland" })[0], /^error countries\[0\].id .*two-letter/);
  assert.match(problemsWith({ facts: [] })[0], /^error countries\[0\].facts/);
});

test.run();
