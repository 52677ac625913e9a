// The files that run a learner's code in Code Quests: a worker and an interpreter for each language.
import { readFileSync } from "node:fs";
import { writeAsset } from "./assets.mjs";
import { packageFile } from "./licences.mjs";
import { virtualModule } from "./plugins.mjs";

const INTERPRETERS = {
  javascript: "@jitl/quickjs-wasmfile-release-sync/wasm",
  python: "@micropython/micropython-webassembly-pyscript/micropython.wasm",
};

/** src/server/static.ts knows a worker by this name, and sends it with a policy of its own. */
const nameOf = (language) => `sandbox-${language}`;

/** `site:sandbox`. `bundleWorker` turns a path and some options into a classic script. */
export function sandboxPlugin(folder, bundleWorker) {
  async function write([language, interpreter]) {
    const options = { define: { "import.meta.url": "location.href" } };
    const code = await bundleWorker(`src/modes/quests/sandbox/${language}-worker.ts`, options);
    const worker = writeAsset(folder, nameOf(language), "js", code);
    const wasm = writeAsset(folder, nameOf(language), "wasm", readFileSync(packageFile(interpreter)));
    return [language, { worker, wasm }];
  }
  return virtualModule("site:sandbox", async () => {
    const files = await Promise.all(Object.entries(INTERPRETERS).map(write));
    return `export default ${JSON.stringify(Object.fromEntries(files))}`;
  });
}

/** For the single file, which has no server to deal a quest and could give a worker no policy. */
export const noSandboxPlugin = virtualModule("site:sandbox", () => "export default {}");
