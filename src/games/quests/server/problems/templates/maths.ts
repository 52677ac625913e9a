import type { Case } from "../../../rules/problem";

/** The total of some numbers. */
export const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** The average of some numbers. */
export const mean = (numbers: number[]): number => sum(numbers) / numbers.length;

/** The whole numbers from `least` to `most`. */
export const range = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

/** The place of the first highest of some numbers. */
export const placeOfMost = (numbers: number[]): number => numbers.indexOf(Math.max(...numbers));

/** The length of the longest unbroken run of `true`. */
export const longestRun = (flags: boolean[]): number =>
  Math.max(
    ...flags
      .map(Number)
      .join("")
      .split("0")
      .map((run) => run.length),
  );

/** Whether no two numbers are equal. A tie would leave an answer open. */
export const allDiffer = (numbers: number[]): boolean => new Set(numbers).size === numbers.length;

/** Whether an answer is whole or a half, so that a learner can check it in their head. */
export const isNeat = ({ expected }: Case): boolean => Number.isInteger(Number(expected) * 2);
