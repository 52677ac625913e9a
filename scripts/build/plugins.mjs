// The esbuild plugins that the build and the tests share.
import { readdirSync } from "node:fs";
import { relative, resolve } from "node:path";
import { build } from "esbuild";

/** The example packs are not part of the built-in game, but for the one that setup offers as the short game. */
const SEPARATE_PACKS = /^examples\/(?!northern-trail\.json)/;

/** The paths, under `content/`, of the built-in game's files. */
export function contentFiles() {
  return readdirSync("content", { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".json") && !SEPARATE_PACKS.test(path))
    .sort();
}

/** A module that exists only in the bundle. */
export function virtualModule(name, contents) {
  return {
    name,
    setup(bundle) {
      bundle.onResolve({ filter: new RegExp(`^${name}$`) }, () => ({ path: name, namespace: name }));
      bundle.onLoad({ filter: /./, namespace: name }, async () => ({
        contents: await contents(),
        resolveDir: resolve("."),
      }));
    },
  };
}

/** `content:files`, so that a new card file or language needs no line of code. */
export const contentFilesPlugin = virtualModule("content:files", () => {
  const paths = contentFiles();
  const imports = paths.map((path, index) => `import file${index} from "./content/${path}";`);
  return `${imports.join("\n")}\nexport default { ${paths.map((path, index) => `"${path}": file${index}`)} };`;
});

/** `import source from "./name?thread"` bundles that file as CommonJS text, so that a worker thread needs no file of its own. */
export const threadsPlugin = {
  name: "threads",
  setup(bundle) {
    bundle.onResolve({ filter: /\?thread$/ }, ({ path, resolveDir }) => ({
      path: relative(".", resolve(resolveDir, path.replace("?thread", ".ts"))),
      namespace: "thread",
    }));
    bundle.onLoad({ filter: /./, namespace: "thread" }, async ({ path }) => {
      const options = { bundle: true, format: "cjs", platform: "node", packages: "external", write: false };
      const { outputFiles } = await build({ ...options, entryPoints: [path] });
      return { contents: outputFiles[0].text, loader: "text" };
    });
  },
};

/** All that code which runs in Node is bundled with. */
export const nodePlugins = [contentFilesPlugin, threadsPlugin];
