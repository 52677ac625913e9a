// Builds the static site. Every address in it is relative, so it works from any folder of any host.
import { basename, relative, resolve } from "node:path";
import { build } from "esbuild";
import { writeApp } from "./app.mjs";
import { hashOf, writeAsset, writeSiteFile } from "./assets.mjs";
import { chunksOf, entryOf, wholeTitlePlugin, withImports, writeChunks } from "./chunks.mjs";
import { writeContent } from "./content.mjs";
import { cutsPlugin } from "./cuts.mjs";
import { writeFonts } from "./fonts.mjs";
import { creditBundled, licenceNotices, siteSources } from "./licences.mjs";
import { offlineList } from "./offline.mjs";
import { orSingleFile, pageWith } from "./page.mjs";
import { pixiPlugin } from "./pixi.mjs";
import { virtualModule } from "./plugins.mjs";
import { noSandboxPlugin, sandboxPlugin } from "./sandbox.mjs";
import { writeSchema } from "./schema.mjs";
import { stylesPlugin } from "./styles.mjs";

const BROWSERS = ["chrome105", "firefox110", "safari16.4"];

const RELOAD_ON_REBUILD = `let built;
setInterval(async () => {
  const now = await fetch("built.txt", { cache: "no-store" }).then((reply) => reply.ok && reply.text(), () => false);
  if (now && now !== (built ??= now)) location.reload();
}, 700);`;

/** One file and all that it imports, as a classic script. */
export async function bundleScript(path, options) {
  const { outputFiles, metafile } = await build({ ...options, entryPoints: [path], format: "iife" });
  creditBundled(metafile);
  return outputFiles[0].text;
}

/** `import address from "./name?worker"` bundles that file alone, as a classic worker. */
const workersPlugin = (folder, shared) => ({
  name: "workers",
  setup(site) {
    site.onResolve({ filter: /\?worker$/ }, ({ path, resolveDir }) => ({
      path: relative(".", resolve(resolveDir, path.replace("?worker", ".ts"))),
      namespace: "worker",
    }));
    site.onLoad({ filter: /./, namespace: "worker" }, async ({ path }) => {
      const code = await bundleScript(path, shared);
      return { contents: writeAsset(folder, basename(path, ".ts"), "js", code), loader: "text" };
    });
  },
});

/** Writes the files that are not code. It returns what they are, and the options that bundle the code against them. */
export async function prepareSite(folder, { dev, isStatic }) {
  const [{ pictures, atlas, cast, ...content }, fontRules] = await Promise.all([
    writeContent(folder),
    writeFonts(folder),
    writeSchema(folder),
  ]);
  const host = writeSiteFile(folder, "host.json", JSON.stringify({ packs: [] }));
  const files = { ...content, host, licences: "licences.txt" };
  const shared = {
    bundle: true,
    minify: !dev,
    target: BROWSERS,
    charset: "utf8",
    legalComments: "none",
    metafile: true,
    write: false,
  };
  const plugins = [
    virtualModule("site:files", () => `export default ${JSON.stringify(files)}`),
    virtualModule("site:pictures", () => `export default ${JSON.stringify(pictures)}`),
    virtualModule("site:atlas", () => `export default ${JSON.stringify(atlas)}`),
    stylesPlugin(BROWSERS),
    workersPlugin(folder, shared),
    isStatic
      ? noSandboxPlugin
      : sandboxPlugin(folder, (path, options) => bundleScript(path, { ...shared, ...options })),
    pixiPlugin,
    cutsPlugin,
  ];
  return { files, cast, fonts: `<style>${fontRules}</style>`, options: { ...shared, plugins } };
}

function scriptTags(chunks) {
  const [boot, main] = ["src/boot.ts", "src/main.ts"].map((source) => entryOf(chunks, source));
  const booting = withImports(chunks, boot);
  const tagOf = (address) =>
    booting.has(address)
      ? `<link rel="modulepreload" href="${address}">`
      : `<link rel="preload" as="script" crossorigin href="${address}">`;
  return [`<script type="module" src="${boot}"></script>`, ...[...withImports(chunks, boot, main)].slice(1).map(tagOf)];
}

/**
 * Builds the site into a folder, and returns its chunks and bundles. `isStatic` leaves out what only the server can use.
 * `fallback` is the address of the single file, if that will lie beside it.
 */
export async function buildSite(folder, { dev, isStatic, fallback }) {
  const { files, cast, fonts, options } = await prepareSite(folder, { dev, isStatic });
  const [{ metafile, outputFiles }, appTags, worker] = await Promise.all([
    build({
      ...options,
      plugins: [...options.plugins, wholeTitlePlugin],
      entryPoints: ["src/boot.ts"],
      outdir: `${folder}/assets`,
      entryNames: "[name]-[hash]",
      format: "esm",
      splitting: true,
      sourcemap: dev,
    }),
    writeApp(folder, cast),
    bundleScript("src/platform/offline/service-worker.ts", { ...options, plugins: [] }),
  ]);
  const chunks = chunksOf(metafile);
  writeChunks(folder, outputFiles, chunks);
  creditBundled(metafile);
  writeSiteFile(folder, files.licences, licenceNotices(siteSources));
  writeSiteFile(folder, "sw.js", worker);

  const tags = [...scriptTags(chunks), ...appTags];
  const head = [fonts, ...(fallback ? [orSingleFile(folder, tags, fallback)] : tags)];
  if (dev) {
    head.push(`<script src="${writeAsset(folder, "reload", "js", RELOAD_ON_REBUILD)}"></script>`);
    writeSiteFile(folder, "built.txt", `${Date.now()}`);
  } else {
    // The list's name stands for the version, so it changes with the page too.
    const list = JSON.stringify(offlineList(folder, { ...files, chunks, page: head.join() }));
    const address = writeSiteFile(folder, `assets/offline-${hashOf(list + pageWith(head))}.json`, list);
    head.push(`<meta name="offline-list" content="${address}">`);
  }
  writeSiteFile(folder, "index.html", pageWith(head));
  return { ...files, chunks };
}
