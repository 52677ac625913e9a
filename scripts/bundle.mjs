// Prepares the TypeScript that runs in Node beside the product: tests, screenshots and benchmarks.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { nodePlugins } from "./build/plugins.mjs";
import { ensureChromium, findShell } from "./chromium.mjs";

/** Bundles files into `.cache/`, and gives the function that tells where each went. */
export async function bundle(files) {
  await build({
    entryPoints: files,
    outbase: ".",
    outdir: ".cache",
    outExtension: { ".js": ".mjs" },
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
    plugins: nodePlugins,
  }).catch(() => process.exit(1));
  return (file) => `.cache/${file.replace(/\.ts$/, ".mjs")}`;
}

/** Builds the product and finds a browser to visit it with. */
export function buildForBrowser() {
  process.env.WHOLE_CHROMIUM = ensureChromium();
  process.env.CHROMIUM = findShell() ?? process.env.WHOLE_CHROMIUM;
  rmSync(".cache/worker-answers", { recursive: true, force: true });
  if (spawnSync(process.execPath, ["build.mjs"], { stdio: "inherit" }).status !== 0) process.exit(1);
}
