// Turns the built-in content into the files that the page fetches: bundles by language, and card pictures.
import { build } from "esbuild";
import { hashOf, writeAsset, writeSiteFile } from "./assets.mjs";
import { writeAtlas } from "./atlas.mjs";
import { picturesNamedIn } from "./pictures.mjs";
import { contentFilesPlugin } from "./plugins.mjs";

/** A TypeScript module as one text that Node can run. */
export async function bundleSource(path) {
  const { outputFiles } = await build({
    entryPoints: [path],
    bundle: true,
    format: "esm",
    write: false,
    plugins: [contentFilesPlugin],
  });
  return outputFiles[0].text;
}

/** The exports of a module given as text. */
export const importText = (text) => import(`data:text/javascript;base64,${Buffer.from(text).toString("base64")}`);

/** The exports of a headless TypeScript module. */
export const loadSource = async (path) => importText(await bundleSource(path));

function writePictures(site, bundles) {
  const pictures = picturesNamedIn(bundles);
  const folder = `assets/pictures-${hashOf(Object.values(pictures).join())}`;
  for (const [name, svg] of Object.entries(pictures)) writeSiteFile(site, `${folder}/${name}.svg`, svg);
  return { folder, names: Object.keys(pictures) };
}

/** Writes the bundles and pictures, and returns their addresses for `site:files`, with the heroes' bundle. */
export async function writeContent(site) {
  const { languages, bundles } = (await loadSource("content/bundles.ts")).createBundles();
  const { "mode-globe": globe, ...others } = bundles;
  const pictures = writePictures(site, others);
  const atlas = globe && writeAtlas(site, globe.en.countries);
  const addresses = Object.entries(bundles).map(([name, byLanguage]) => {
    const files = Object.entries(byLanguage).map(([language, pack]) => [
      language,
      writeAsset(site, name, "json", JSON.stringify(pack)),
    ]);
    return [name, Object.fromEntries(files)];
  });
  const weigh = ([name, { en }]) => [name, Math.ceil(JSON.stringify(en).length / 1000)];
  const kilobytes = Object.fromEntries(Object.entries(bundles).map(weigh));
  return { languages, bundles: Object.fromEntries(addresses), kilobytes, pictures, atlas, cast: bundles.cast.en };
}
