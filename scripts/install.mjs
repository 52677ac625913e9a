// Installs the dependencies when any is missing or differs from the lockfile, so that a fresh clone needs one command.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { nodeProblem } from "./node-version.mjs";

const problem = nodeProblem(process.versions.node, JSON.parse(readFileSync("package.json", "utf8")).engines.node);
if (problem) {
  console.error(problem);
  process.exit(1);
}

const packagesOf = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {});
const installed = packagesOf("node_modules/.package-lock.json");
const isMissing = ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version;

if (Object.entries(packagesOf("package-lock.json")).some(isMissing)) {
  const { status } = spawnSync("npm ci --include=dev --no-audit --no-fund", { stdio: "inherit", shell: true });
  process.exit(status ?? 1);
}
