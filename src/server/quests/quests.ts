import type { Context } from "../context";
import type { ServedGame } from "../served-game";

export const serveQuests: (context: Context) => ServedGame = () => ({ chores: [] });
