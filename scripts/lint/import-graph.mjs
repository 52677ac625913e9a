// Who imports whom in the source. Types and `import()` count.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";

const ENDINGS = [".ts", ".tsx", "/index.ts", "/index.tsx"];

/** The file that an import names, or the name as it stands if that is a package. */
export function resolveImport(importer, name) {
  if (!name.startsWith(".")) return name;
  const path = posix.join(posix.dirname(importer), name);
  return ENDINGS.map((ending) => path + ending).find(existsSync) ?? path;
}

/** What each source file under some folders imports. */
export function readImports(folders) {
  const files = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => path.replaceAll("\\", "/"));
  const namesIn = (file) => ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map((each) => each.fileName);
  return new Map(files.map((file) => [file, namesIn(file).map((name) => resolveImport(file, name))]));
}

/** The two entries of the nearest common folder that two files lie in, if both are folders. */
export function siblingFolders(first, second) {
  const [a, b] = [first, second].map((path) => posix.dirname(path).split("/"));
  const depth = a.findIndex((name, index) => name !== b[index]);
  return depth < 0 || depth >= b.length ? null : [a, b].map((names) => `${names.slice(0, depth + 1).join("/")}/`);
}

/** The same graph between folders that lie side by side. */
export function betweenFolders(imports) {
  const folders = new Map();
  for (const [file, targets] of imports)
    for (const [from, to] of targets.map((target) => siblingFolders(file, target)).filter(Boolean))
      folders.set(from, (folders.get(from) ?? new Set()).add(to));
  return folders;
}

/** The shortest way through a graph from one node to any that `isEnd` picks, or null if there is none. */
export function wayTo(graph, start, isEnd) {
  const ways = new Map([[start, [start]]]);
  for (const [node, way] of ways) {
    if (isEnd(node)) return way;
    for (const next of graph.get(node) ?? []) if (!ways.has(next)) ways.set(next, [...way, next]);
  }
  return null;
}
