/** The bounds that the server holds the trail's rooms to. */
export const TRAIL_LIMITS = {
  packsPerRoom: 10,
  commandsPerReport: 200,
  commandsPerGame: 5000,
  gamesPerDevice: 50,
} as const;
