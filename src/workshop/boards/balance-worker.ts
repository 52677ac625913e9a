import type { Content } from "../../../content/content";
import { EndlessGame } from "../../../systems/simulate";
import { measureBalance, type Balance } from "./balance";

/** What the worker sends: the share that is done, and then the balance or that a game did not end. */
export type BalanceNews = number | Balance | "endless";

const send = (progress: BalanceNews) => postMessage(progress);

onmessage = ({ data: { content, board } }: MessageEvent<{ content: Content; board: string }>) => {
  try {
    send(measureBalance(content, board, send));
  } catch (error) {
    if (!(error instanceof EndlessGame)) throw error;
    send("endless");
  }
};
