// Leaves out of libraries the parts that the game never runs, and that a bundler cannot tell are unused.
import { readFileSync } from "node:fs";

/** Takes entries out of the lists that something is assembled from. Their code then has no user and is dropped. */
export const without = (...names) => names.map((name) => [new RegExp(`^ +${name},?\\n|, ${name}(?=[,\\]])`, "m"), ""]);

/** Replaces patterns in files, each named by the end of its path. One that an upgrade has moved fails the build. */
export const cutsPlugin = (cutsByFile) => ({
  name: "cuts",
  setup(bundle) {
    for (const [file, cuts] of Object.entries(cutsByFile)) {
      bundle.onLoad({ filter: new RegExp(`[\\\\/]${file.replaceAll("/", ".")}$`) }, ({ path }) => ({
        contents: cuts.reduce(
          (code, [pattern, replacement]) => {
            if (code.search(pattern) < 0) throw new Error(`${path} no longer holds ${pattern}.`);
            return code.replace(pattern, replacement);
          },
          readFileSync(path, "utf8"),
        ),
      }));
    }
  },
});

/** For the libraries other than Pixi. */
export const LIBRARY_CUTS = {
  // Its sources in place of its bundle, without WebSQL, which no browser has any more, or a stand-in for Promise.
  "localforage/dist/localforage.js": [[/^[^]+$/, `export { default } from "../src/localforage.js";`]],
  "localforage/src/localforage.js": [[/^.*(websqlDriver|\.WEBSQL).*\n/gm, ""]],
  "localforage/src/utils/promise.js": [[/require\(.*\);/, ""]],
  // Zipping in workers made of strings, which the page's content security policy forbids.
  "write-excel-file/modules/zip/zipToArrayBuffer.js": [
    [/^[^]+$/, `import zip from "./zipToArrayBufferSync.js";\nexport default async (files) => zip(files);`],
  ],
  // Filters, a loader of files, and playing through <audio>.
  "sound/lib/index.mjs": [[/^.*(filters\/index|as filters|htmlaudio|soundAsset).*\n/gm, ""]],
  "sound/lib/Sound.mjs": [
    [/^import \{ HTMLAudioMedia.*$|getInstance\(\)\.useLegacy \? new HTMLAudioMedia\(\) :/gm, ""],
  ],
  "sound/lib/SoundLibrary.mjs": [[/^.*HTMLAudioContext.*\n/gm, ""]],
};
