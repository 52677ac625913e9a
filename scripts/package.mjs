// Makes the zip for static hosts and the single HTML file: `node scripts/package.mjs [FOLDER]`, by default release/.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { zipSync } from "fflate";
import { siteFiles, writeSiteFile } from "./build/assets.mjs";
import { buildSingleFile } from "./build/single-file.mjs";
import { buildSite } from "./build/site.mjs";

const SINGLE_FILE = "clean-air-trail.html";
const ZIP = "clean-air-trail.zip";

/** The site, with the single file beside it for its page to fall back on. */
async function zipSite(folder, single) {
  await buildSite(folder, { dev: false, isStatic: true, fallback: SINGLE_FILE });
  writeSiteFile(folder, SINGLE_FILE, single);
  const entries = siteFiles(folder).map((path) => [path, readFileSync(join(folder, path))]);
  return zipSync(Object.fromEntries(entries), { level: 9 });
}

const [out = "release"] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "clean-air-trail-"));
try {
  const single = await buildSingleFile(join(scratch, "single"));
  const made = { [SINGLE_FILE]: single, [ZIP]: await zipSite(join(scratch, "site"), single) };
  for (const [name, contents] of Object.entries(made)) {
    writeSiteFile(out, name, contents);
    console.log(`${join(out, name)}: ${Math.round(Buffer.byteLength(contents) / 1000)} kB`);
  }
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
