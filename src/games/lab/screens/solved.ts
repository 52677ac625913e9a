import { openRecord } from "../../../platform";
import { SOLVED_FORMAT } from "../rules/progress";

const saved = openRecord<readonly string[]>("lab", { format: SOLVED_FORMAT, empty: [], movesOn: true });

/** The ids of the challenges that have been solved on this device. */
export const solved = saved.value;

/** Reads the saved progress. */
export const loadSolved = saved.load;

/** Saves a solved challenge. */
export const keepSolved = (id: string): Promise<void> => saved.change((before) => [...new Set([...before, id])]);
