// The files that run a learner's code in Code Quests: a worker and an interpreter for each language.
import { readFileSync } from "node:fs";
import { writeAsset } from "./assets.mjs";
import { packageFile } from "./licences.mjs";
import { virtualModule } from "./plugins.mjs";

/** Each interpreter's files, by the extension that they get in the site. A school's filter may stop a `.zip`. */
const INTERPRETERS = {
  javascript: { wasm: "@jitl/quickjs-wasmfile-release-sync/wasm" },
  python: { wasm: "pyodide/pyodide.asm.wasm", data: "pyodide/python_stdlib.zip", json: "pyodide/pyodide-lock.json" },
};

/** Pyodide has code for Node and calls of `eval`, none of which a worker reaches. */
const WORKER_OPTIONS = {
  define: { "import.meta.url": "location.href" },
  external: ["node:*", "ws"],
  logOverride: { "direct-eval": "silent" },
};

/** src/server/static.ts knows a worker by this name, and sends it with a policy of its own. */
const nameOf = (language) => `sandbox-${language}`;

/** `site:sandbox`. `bundleWorker` turns a path and some options into a script. */
export function sandboxPlugin(folder, bundleWorker) {
  async function write([language, sources]) {
    let bytes = 0;
    function add(extension, contents) {
      bytes += Buffer.byteLength(contents);
      return writeAsset(folder, nameOf(language), extension, contents);
    }
    const worker = add("js", await bundleWorker(`src/games/quests/sandbox/${language}-worker.ts`, WORKER_OPTIONS));
    const files = Object.entries(sources).map(([kind, source]) => [kind, add(kind, readFileSync(packageFile(source)))]);
    return [language, { worker, files: Object.fromEntries(files), bytes }];
  }
  return virtualModule("site:sandbox", async () => {
    const languages = await Promise.all(Object.entries(INTERPRETERS).map(write));
    return `export default ${JSON.stringify(Object.fromEntries(languages))}`;
  });
}

/** For the zip and the single file, which have no server to deal a quest and could give a worker no policy. */
export const noSandboxPlugin = virtualModule("site:sandbox", () => "export default {}");
