import type { Context } from "../context";
import type { ServedGame } from "../served-game";

export const serveHippos: (context: Context) => ServedGame = () => ({ chores: [] });
