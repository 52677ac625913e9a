// The licence notices of the packages that a build really took code, fonts or pictures from.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)\b/i;
const RULE = `\n\n${"=".repeat(72)}\n\n`;

/** The files of packages that have gone into the site. */
export const siteSources = new Set();

/** The files that put something into a build's output. */
export function sourcesOf({ outputs }) {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  return inputs.filter(([, { bytesInOutput }]) => bytesInOutput > 0).map(([path]) => path);
}

/** Counts what esbuild bundled among the site's sources. */
export function creditBundled(metafile) {
  for (const path of sourcesOf(metafile)) siteSources.add(path);
}

/** The path of a package's file that the build copies from. Asking for it here puts the package in the notices. */
export function packageFile(specifier) {
  const path = createRequire(import.meta.url).resolve(specifier);
  siteSources.add(path);
  return path;
}

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {});

/** The notices of packages that hold none, and are built from the work of others. */
const WRITTEN_NOTICES = { pyodide: "scripts/build/pyodide-notice.txt" };

/** A few packages name the MIT licence without holding its text. An icon set names its artist in info.json. */
function missingText(folder, { name, license, author }) {
  if (name in WRITTEN_NOTICES) return readFileSync(WRITTEN_NOTICES[name], "utf8");
  const artist = readJson(join(folder, "info.json")).author?.name;
  const holder = artist ?? author?.name ?? author ?? `the authors of ${name}`;
  if (license !== "MIT") throw new Error(`${name} is bundled, but holds no text of its licence (${license}).`);
  return readFileSync("LICENSE", "utf8").replace(/^Copyright.*$/m, `Copyright (c) ${holder}`);
}

function noticeOf(folder) {
  const manifest = readJson(join(folder, "package.json"));
  const { name, version, license, repository, homepage } = manifest;
  const files = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  const source = (repository?.url ?? repository ?? homepage)
    ?.replace(/^git\+|\.git$/g, "")
    .replace(/^git:/, "https:")
    .replace(/^(github:)?(?=[\w-]+\/)/, "https://github.com/");
  const heading = [`${name} ${version}${license ? ` (${license})` : ""}`, source && `Source code: ${source}`];
  const text = texts.join("\n\n") || missingText(folder, manifest).trim();
  return `${heading.filter(Boolean).join("\n")}\n\n${text}`.replaceAll("\r", "");
}

/** The project's own licence, then the notice of each package that some files belong to. */
export function licenceNotices(paths) {
  const folders = [...paths].flatMap((path) => path.replaceAll("\\", "/").match(PACKAGE_FOLDER)?.[0] ?? []);
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  const own = `Clean Air Trail\n\n${readFileSync("LICENSE", "utf8").trim()}\n\nIt includes the works below, each under its own licence.`;
  return `${[own, ...notices].join(RULE)}\n`;
}
