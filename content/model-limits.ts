/** What one model may ask of the baker. `pieces`, `triangles` and `depth` count copies and reused models too. */
export const MODEL_LIMITS = {
  parts: 400,
  nesting: 8,
  sides: 48,
  points: 64,
  copies: 64,
  poses: 24,
  depth: 24,
  pieces: 10_000,
  triangles: 60_000,
} as const;
