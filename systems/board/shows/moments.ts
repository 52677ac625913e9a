// The short shows: something reacts, and the game waits a moment to let it be seen.
import { get, wait } from "../../render";
import type { BoardScene, EventOf } from "../board";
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

/** Ends the last turn's reactions, and takes the camera to the next player. */
export async function showTurn(board: BoardScene, event: EventOf<"turn-started">): Promise<void> {
  const isHandover = event.seat !== board.displayed.seat;
  // A token's reaction is left to play out, unless the clock that would end it stands still.
  endReactions(board, board.isStill());
  board.display(event);
  if (isHandover) await glideCamera(board);
}

/** A token minds a pompom that comes, and cheers one that goes. */
export function showCupChange(board: BoardScene, { seat, change }: EventOf<"cup-changed">): void {
  if (change !== 0) takeNews(board, seat, change < 0);
}

/** A token takes an answer well or badly, and a boss the other way. */
export function showAnswer(board: BoardScene, { seat, correct, occasion }: EventOf<"answered">): void {
  takeNews(board, seat, correct);
  if (occasion !== "boss" && occasion !== "rematch") return;
  react(board, board.spaces[board.displayed.players[seat].space - 1], BossReaction, correct ? "hit" : "gloat");
}

/** A token cheers among sparkles. */
export function showLuck(board: BoardScene, { seat }: { seat: number }): void {
  celebrate(board, seat, "sparkle", 12, 110);
}

/** A gate's Smog Sprites taunt the token that has come. */
export function showGate(board: BoardScene, { space }: EventOf<"gate-reached">): Promise<void> {
  board.sound.play("city");
  react(board, board.spaces[space - 1], GateReaction, "taunt");
  return wait(board, 650);
}

/** The Smog Sprites dive at a token, or one is knocked away. */
export async function showSprites(board: BoardScene, event: EventOf<"sprites-resolved">): Promise<void> {
  if (event.blocked + event.left === 0) return;
  board.sound.play("sprite", { rate: event.blocked > 0 ? 1.25 : 1 });
  react(board, board.spaces[event.space - 1], GateReaction, event.blocked > 0 ? "blocked" : "missed");
  await wait(board, 650);
}

/** The crate that a Solution came from opens. */
export function showCrate(board: BoardScene, { seat }: EventOf<"solution-picked">): Promise<void> {
  react(board, board.spaces[board.displayed.players[seat].lastGate - 1], CrateReaction, "open");
  takeNews(board, seat, true);
  return wait(board, 420);
}

/** New weather is heard, and given time to come. */
export function showWeather(board: BoardScene, event: EventOf<"weather-changed">): Promise<void> {
  const weather = board.content.weather.get(event.weather);
  if (weather?.sound) board.sound.play(weather.sound);
  return wait(board, weather?.look === "clear" ? 0 : 1000);
}

/** A boss swells for a fight. */
export function showBossStart(board: BoardScene, { space }: EventOf<"boss-started">): Promise<void> {
  react(board, board.spaces[space - 1], BossReaction, "gloat");
  return wait(board, 700);
}

/** A boss shrinks or gloats. */
export function showBossEnd(board: BoardScene, { seat, space, won }: EventOf<"boss-ended">): Promise<void> {
  react(board, board.spaces[space - 1], BossReaction, won ? "beaten" : "gloat");
  takeNews(board, seat, won);
  return wait(board, 600);
}

/** Confetti falls on a token at the finish. */
export function showFinish(board: BoardScene, { seat }: EventOf<"finished">): Promise<void> {
  celebrate(board, seat, "confetti", 44, 260);
  return wait(board, 1100);
}
