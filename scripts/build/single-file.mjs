// Builds the game as one HTML file. Every file that the site would fetch goes into it as a `data:` address.
import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { siteFiles, writeSiteFile } from "./assets.mjs";
import { licenceNotices, siteSources } from "./licences.mjs";
import { pageWith } from "./page.mjs";
import { bundleScript, prepareSite } from "./site.mjs";

const TEXT_TYPES = {
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
};
const BINARY_TYPES = { ".woff2": "font/woff2", ".png": "image/png" };

/** An address of the site, as a string in the code. */
const ADDRESS = /(["'`])(assets\/[\w./-]+|host\.json|licences\.txt)\1/g;

/** As on the server, `https:` lets a `?pack=` and the AQHI feed be fetched when they are asked for. */
const POLICY = [
  "default-src data: blob:",
  "script-src 'unsafe-inline' data:",
  "style-src 'unsafe-inline'",
  "connect-src data: 'self' https:",
].join("; ");

function dataAddress(folder, address) {
  const [contents, extension] = [readFileSync(join(folder, address)), extname(address)];
  // Text stays text, which is smaller than base64 and compresses far better.
  if (extension in TEXT_TYPES)
    return `data:${TEXT_TYPES[extension]};charset=utf-8,${`${contents}`.replace(/[%#\n\r\t]/g, encodeURIComponent)}`;
  return `data:${BINARY_TYPES[extension] ?? "application/octet-stream"};base64,${contents.toString("base64")}`;
}

/** A file's contents take the place of its address. A folder becomes a table for `fileIn` (src/platform/folder.ts). */
function inlineFiles(folder, code) {
  const all = siteFiles(folder);
  return code.replace(ADDRESS, (written, _, address) => {
    if (all.includes(address)) return JSON.stringify(dataAddress(folder, address));
    const inside = all.filter((other) => other.startsWith(`${address}/`));
    const table = inside.map((other) => [other.slice(address.length + 1), dataAddress(folder, other)]);
    return inside.length > 0 ? `(${JSON.stringify(Object.fromEntries(table))})` : written;
  });
}

/** The text of the single file. Its parts are laid out in a scratch folder first. */
export async function buildSingleFile(folder) {
  const { files, fonts, options } = await prepareSite(folder, { dev: false, isStatic: true });
  const code = await bundleScript("src/boot.ts", options);
  const notices = licenceNotices(siteSources);
  writeSiteFile(folder, files.licences, notices);
  const script = inlineFiles(folder, code).replace(/<(?=\/script|!--)/gi, "\\x3C");
  return pageWith(
    [
      `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
      fonts.replace(/url\((.+?)\)/g, (_, address) => `url(${dataAddress(folder, address)})`),
    ],
    [`<script type="module">${script}</script>`, `\n<!--\n${notices.replace(/--!?>/g, "- ->")}-->\n`],
  );
}
