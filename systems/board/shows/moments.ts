import { get } from "../../render";
import { wait } from "../../render/motion";
import type { BoardScene, Shows } from "../board";
import { glideCamera } from "../parts/follow-camera";
import { BossReaction, CrateReaction, endReactions, GateReaction, react, TokenReaction } from "../parts/reactions";
import { throwSparks } from "../parts/sparks";
import { Walker } from "../parts/walker";

function takeNews(board: BoardScene, seat: number, isGood: boolean): void {
  react(board, board.tokens[seat], TokenReaction, isGood ? "cheer" : "oops");
}

function celebrate(board: BoardScene, seat: number, kind: "sparkle" | "confetti", count: number, radius: number): void {
  const { x, y } = get(board, board.tokens[seat], Walker);
  takeNews(board, seat, true);
  throwSparks(board, kind, { x, y: y - 80 }, count, radius);
}

function showLuck(board: BoardScene, { seat }: { seat: number }): void {
  celebrate(board, seat, "sparkle", 12, 110);
}

/** The short shows: something reacts, and the game waits a moment to let it be seen. */
export const MOMENTS: Shows = {
  async "turn-started"(board, event) {
    const isHandover = event.seat !== board.displayed.seat;
    // A token's reaction is left to play out, unless the clock that would end it stands still.
    endReactions(board, board.isStill());
    board.display(event);
    if (isHandover) await glideCamera(board);
  },
  "cup-changed"(board, { seat, change }) {
    if (change !== 0) takeNews(board, seat, change < 0);
  },
  answered(board, { seat, correct, occasion }) {
    takeNews(board, seat, correct);
    if (occasion !== "boss" && occasion !== "rematch") return;
    react(board, board.spaces[board.displayed.players[seat].space - 1], BossReaction, correct ? "hit" : "gloat");
  },
  immune: showLuck,
  "shield-gained": showLuck,
  "shield-spent": showLuck,
  "shelter-left": showLuck,
  "gate-reached"(board, { space }) {
    board.sound.play("city");
    react(board, board.spaces[space - 1], GateReaction, "taunt");
    return wait(board, 650);
  },
  async "sprites-resolved"(board, { space, blocked, left }) {
    if (blocked + left === 0) return;
    board.sound.play("sprite", { rate: blocked > 0 ? 1.25 : 1 });
    react(board, board.spaces[space - 1], GateReaction, blocked > 0 ? "blocked" : "missed");
    await wait(board, 650);
  },
  "solution-picked"(board, { seat }) {
    react(board, board.spaces[board.displayed.players[seat].lastGate - 1], CrateReaction, "open");
    takeNews(board, seat, true);
    return wait(board, 420);
  },
  "weather-changed"(board, event) {
    const weather = board.content.weather.get(event.weather);
    if (weather?.sound) board.sound.play(weather.sound);
    return wait(board, weather?.look === "clear" ? 0 : 1000);
  },
  "boss-started"(board, { space }) {
    react(board, board.spaces[space - 1], BossReaction, "gloat");
    return wait(board, 700);
  },
  "boss-ended"(board, { seat, space, won }) {
    react(board, board.spaces[space - 1], BossReaction, won ? "beaten" : "gloat");
    takeNews(board, seat, won);
    return wait(board, 600);
  },
  finished(board, { seat }) {
    celebrate(board, seat, "confetti", 44, 260);
    return wait(board, 1100);
  },
};
