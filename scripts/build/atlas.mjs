// Gathers Globe Spinner's outlines, flags and pictures into one file, which the board game never fetches.
import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { geoArea } from "d3-geo";
import { feature } from "topojson-client";
import { writeAsset } from "./assets.mjs";
import { packageFile } from "./licences.mjs";
import { picturesNamedIn } from "./pictures.mjs";

/** Flags up to this size come along for the countries that packs add. One with a coat of arms can be 85 kB. */
const PLAIN_FLAG_BYTES = 2000;

const rounded = (value) => (Array.isArray(value) ? value.map(rounded) : Math.round(value * 100) / 100);

function outlines() {
  const world = JSON.parse(readFileSync(packageFile("world-atlas/countries-110m.json"), "utf8"));
  return feature(world, world.objects.countries).features.map(({ geometry: { type, coordinates } }) => ({
    type: "MultiPolygon",
    // A sliver can turn inside out as it is rounded, and would then cover the whole globe.
    coordinates: rounded(type === "Polygon" ? [coordinates] : coordinates).filter(
      (rings) => geoArea({ type: "Polygon", coordinates: rings }) < Math.PI,
    ),
  }));
}

function flags(countries) {
  const folder = dirname(packageFile("flag-icons/flags/4x3/ca.svg"));
  const all = readdirSync(folder)
    .filter((file) => /^[a-z]{2}\.svg$/.test(file))
    .map((file) => [basename(file, ".svg").toUpperCase(), readFileSync(join(folder, file), "utf8")]);
  const isWanted = ([code, svg]) => svg.length <= PLAIN_FLAG_BYTES || countries.some(({ id }) => id === code);
  return Object.fromEntries(all.filter(isWanted));
}

/** Writes the `Atlas` of src/games/globe/screens/atlas.ts for some countries, and returns its address. */
export function writeAtlas(site, countries) {
  const atlas = { outlines: outlines(), flags: flags(countries), pictures: picturesNamedIn(countries) };
  return writeAsset(site, "atlas", "json", JSON.stringify(atlas));
}
