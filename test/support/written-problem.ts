// What a mock model can reply when it is asked for a problem.

/** A problem that is kept, in the shape that the prompt asks for. */
export const WRITTEN = {
  functionName: "fresh",
  parameters: ["rooms", "cleaners"],
  words: {
    en: { title: "Fresh rooms", statement: "Return `rooms` times `cleaners`.", hint: "Use `*`." },
    fr: { title: "Pièces aérées", statement: "Renvoie `rooms` fois `cleaners`.", hint: "Utilise `*`." },
    es: { title: "Cuartos frescos", statement: "Devuelve `rooms` por `cleaners`.", hint: "Usa `*`." },
  },
  solution: "function fresh(rooms, cleaners) { return rooms * cleaners; }",
  examples: [
    { input: [2, 3], expected: 6 },
    { input: [4, 2], expected: 8 },
  ],
  inputs: Array.from({ length: 30 }, (_, index) => [index + 2, (index % 3) + 1]),
};
