// Draws a contact sheet of models and their poses, with no browser. See docs/modders/models.md.
import { build } from "esbuild";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { createPicture, encodePng, stamp, write } from "./picture.mjs";
import { contentFiles } from "./build/plugins.mjs";

const USAGE = `node scripts/model-sheet.mjs OUT.png [ID | ID:POSE | FILE.json]...
  [--scale N] [--yaw N] [--pitch N] [--outline N] [--portrait N] [--plain] [--width N] [--background RRGGBB]`;
const SHOT_OPTIONS = ["scale", "yaw", "pitch", "outline", "portrait"];
const GAP = 14;
const LABEL_HEIGHT = 20;

async function loadBaker() {
  const contents = `
    export { bakePixels } from "./systems/render/bake/bake";
    export { SHADOW_OPACITY } from "./systems/render/bake/baker";
    export { modelProblems } from "./content/check/models";
    export { posesOf } from "./content/model-kit";
    export { ModelSchema } from "./content/schema/model";
    export { getDotPath, safeParse } from "valibot";`;
  const stdin = { contents, resolveDir: resolve(".") };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString("base64")}`);
}

function complain(message) {
  console.error(message);
  process.exitCode = 1;
}

function modelsIn(file) {
  return JSON.parse(readFileSync(file, "utf8")).models ?? [];
}

function checkedModels(baker, files) {
  const models = new Map();
  for (const model of files.flatMap(modelsIn)) {
    const { success, issues } = baker.safeParse(baker.ModelSchema, model);
    if (success) models.set(model.id, model);
    else complain(`${model.id}: ${baker.getDotPath(issues[0])}: ${issues[0].message}`);
  }
  for (const { model, message } of baker.modelProblems(models)) complain(`${model} ${message}`);
  return models;
}

function bakeCell(baker, models, shot) {
  const label = shot.pose === "plain" ? shot.model : shot.pose;
  try {
    return [{ ...baker.bakePixels(models, shot), label }];
  } catch (error) {
    complain(`${shot.model}: ${error.message}`);
    return [];
  }
}

/** Lays cells out in rows, with their feet on one line. */
function layOut(cells, width) {
  const rows = [[]];
  let left = GAP;
  for (const cell of cells) {
    const room = Math.max(cell.columns, cell.label.length * 8) + GAP;
    if (left + room > width && left > GAP) {
      rows.push([]);
      left = GAP;
    }
    rows.at(-1).push({ ...cell, left });
    left += room;
  }
  let height = GAP;
  const placed = rows.flatMap((row) => {
    const foot = (cell) => Math.min(cell.originY, cell.rows);
    const ground = height + Math.max(0, ...row.map(foot));
    const labelTop = ground + Math.max(0, ...row.map((cell) => cell.rows - foot(cell))) + 2;
    height = labelTop + LABEL_HEIGHT;
    return row.map((cell) => ({ ...cell, top: ground - foot(cell), labelTop }));
  });
  return { placed, height };
}

const textOptions = [...SHOT_OPTIONS, "width", "background"].map((name) => [name, { type: "string" }]);
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { ...Object.fromEntries(textOptions), plain: { type: "boolean" } },
});
const [out, ...asked] = positionals;
if (!out?.endsWith(".png")) {
  console.error(USAGE);
  process.exit(1);
}

const baker = await loadBaker();
const isFile = (word) => word.endsWith(".json");
const models = checkedModels(baker, [...contentFiles().map((path) => `content/${path}`), ...asked.filter(isFile)]);
const names = asked.flatMap((word) => (isFile(word) ? modelsIn(word).map(({ id }) => id) : word));
const view = Object.fromEntries(
  SHOT_OPTIONS.filter((name) => values[name]).map((name) => [name, Number(values[name])]),
);
const cells = (asked.length > 0 ? names : [...models.keys()]).flatMap((name) => {
  const [model, pose] = name.split(":");
  const poses = pose || values.plain ? [pose ?? "plain"] : baker.posesOf(models, model);
  return poses.flatMap((each) => bakeCell(baker, models, { model, pose: each, shadow: !view.portrait, ...view }));
});

const width = Math.max(Number(values.width ?? 1500), ...cells.map((cell) => cell.columns + 2 * GAP));
const { placed, height } = layOut(cells, width);
const sheet = createPicture(width, height, values.background ?? "A8E0F8");
for (const { image, shadow, columns, left, top, label, labelTop } of placed) {
  if (shadow) stamp(sheet, shadow, columns, left, top, baker.SHADOW_OPACITY);
  stamp(sheet, image, columns, left, top, 1);
  write(sheet, label, left, labelTop);
}
writeFileSync(out, encodePng(sheet));
console.log(`${out}: ${cells.length} pictures, ${width} by ${height}`);
