// Plain JavaScript with no packages, since it runs before the install as well as in the command.

const numbersOf = (version) => version.match(/\d+/g).map(Number);

/** Why a version of Node cannot run this project, or null if it can. `range` is `engines.node`, of `^` and `>=` parts. */
export function nodeProblem(version, range) {
  const [major, minor] = numbersOf(version);
  const parts = range.split("||").map((part) => [part.includes(">="), ...numbersOf(part)]);
  if (parts.some(([isOpen, from, fromMinor]) => (major === from ? minor >= fromMinor : isOpen && major > from)))
    return null;
  const needs = parts.map(
    ([isOpen, from, fromMinor]) => `${from}.${fromMinor} or a later ${isOpen ? "version" : from}`,
  );
  return `Clean Air Trail needs Node ${needs.join(", or ")}. This is Node ${version}. Get a newer one from https://nodejs.org/.`;
}
