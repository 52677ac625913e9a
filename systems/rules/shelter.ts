import { hasComponent, removeComponent, type EntityId } from "bitecs";
import { CUP_SIZE } from "../../components/pompom";
import { attach } from "../../components/store";
import { emit, type World } from "../../components/world";
import { dealHand } from "./deck";
import { seatOf } from "./lookup";
import { wait, type PromptOf } from "./prompt";
import { ask, layOut, missesOf } from "./questions";
import { changeCup, cupOf } from "./scoring";

function enter(world: World, token: EntityId): void {
  const { Score, Sheltering } = world.components;
  const seat = seatOf(world, token);
  const count = world.content.rules.shelter.questions;
  const missed = missesOf(world, seat)
    .filter(({ card }) => world.content.cards.has(card))
    .slice(-count);
  const fresh = dealHand(
    world,
    token,
    { kind: "quiz", level: "easy" },
    count - missed.length,
    missed.map(({ card }) => card),
  );
  const questions = [
    ...missed.map(({ card, reading }) => layOut(world, token, card, "shelter", reading)),
    ...fresh.map((card) => layOut(world, token, card, "shelter")),
  ];
  Score.shelters[token]++;
  attach(world, token, Sheltering, { questions });
  emit(world, { type: "shelter-entered", seat });
  wait(world, token, { type: "shelter" });
}

/** Moves on from a shelter question that is put right. After a miss it comes again, without the answer just picked. */
export function settleRetry(
  world: World,
  token: EntityId,
  { question, picked, correct }: PromptOf<"explanation">,
): void {
  const { Sheltering } = world.components;
  const later = Sheltering.questions[token].slice(1);
  const again = { ...question, options: question.options.filter((option) => option !== picked) };
  Sheltering.questions[token] = correct ? later : [again, ...later];
}

/** Gives a player with a full cup a clean-air break. Whatever they were doing waits, and goes on afterwards. */
export function shelterSystem(world: World, token: EntityId): boolean {
  const { Sheltering } = world.components;
  if (!hasComponent(world, token, Sheltering)) {
    if (cupOf(world, token) < CUP_SIZE) return false;
    enter(world, token);
  } else if (Sheltering.questions[token].length > 0) {
    ask(world, token, Sheltering.questions[token][0]);
  } else {
    removeComponent(world, token, Sheltering);
    emit(world, { type: "shelter-left", seat: seatOf(world, token) });
    changeCup(world, token, world.content.rules.shelter.leaveWith - CUP_SIZE, "shelter");
  }
  return true;
}
