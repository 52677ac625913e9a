import type { Format } from "../../../save/format";

/** How the ids of the solved challenges are stored. */
export const SOLVED_FORMAT: Format<readonly string[]> = {
  read: ({ solved }) => (Array.isArray(solved) ? solved.filter((id) => typeof id === "string") : null),
  write: (solved) => ({ solved }),
};
