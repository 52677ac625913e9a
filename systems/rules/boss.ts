import { hasComponent, removeComponent, type EntityId } from "bitecs";
import { entryOf } from "../../content/content";
import { shuffled } from "../../components/random";
import { attach, rowOf, spawn } from "../../components/store";
import { emit, type World } from "../../components/world";
import { stopEmission } from "./air-quality";
import { dealHand } from "./deck";
import { ownedBy, seatOf, standingOn } from "./lookup";
import { wait, type PromptOf } from "./prompt";
import { answersOf, ask, layOut } from "./questions";
import { changeCup } from "./scoring";

/** A token's history with the boss on a space. Their first meeting deals the questions that a rematch asks again. */
function rivalryAt(world: World, token: EntityId, space: number): EntityId {
  const { Difficulty, Rivalry } = world.components;
  const seat = seatOf(world, token);
  const known = ownedBy(world, Rivalry, seat).find((rivalry) => Rivalry.space[rivalry] === space);
  if (known !== undefined) return known;
  const { questions } = world.content.rules.boss;
  const cards = dealHand(world, token, { kind: "boss", level: Difficulty.level[token] }, questions);
  return spawn(world, Rivalry, { seat, space, cards, losses: 0, passed: false });
}

/** Starts a fight if a token has stepped onto a boss that it has not got past. */
export function challengeBoss(world: World, token: EntityId): void {
  const { Fight, Position, Rivalry, Spot } = world.components;
  const space = Position.space[token];
  const boss = standingOn(world, Spot, space);
  if (boss === undefined || entryOf(world.content, "spots", Spot.spot[boss]).colour !== "boss") return;
  const rivalry = rivalryAt(world, token, space);
  if (Rivalry.passed[rivalry]) return;
  const rematch = Rivalry.losses[rivalry] > 0;
  const spot = Spot.spot[boss];
  const cards = shuffled(world.random, Rivalry.cards[rivalry]);
  attach(world, token, Fight, { space, spot, rematch, cards, asked: 0, lost: false });
  emit(world, { type: "boss-started", seat: seatOf(world, token), space, rematch });
  wait(world, token, { type: "boss-intro", space, spot, rematch });
}

/** Pays a fight once its review has been read. A winner finishes the roll; a loser goes back, and the turn ends. */
export function settleFight(
  world: World,
  token: EntityId,
  { space, spot, won, rematch }: PromptOf<"boss-review">,
): void {
  const { Cleaned, Moving, Pending, Rivalry, Spot } = world.components;
  const { win, rematchWin, stepsBack, attempts } = world.content.rules.boss;
  const rivalry = rivalryAt(world, token, space);
  Rivalry.passed[rivalry] = won || ++Rivalry.losses[rivalry] >= attempts;
  if (!won) {
    removeComponent(world, token, Pending);
    return attach(world, token, Moving, { steps: -stepsBack, route: null });
  }
  changeCup(world, token, rematch ? rematchWin : win, "boss");
  const boss = standingOn(world, Spot, space);
  if (boss !== undefined && !hasComponent(world, boss, Cleaned))
    stopEmission(world, boss, seatOf(world, token), spot, null);
}

/** Asks a fight's next question. After the last one, or the first miss, it opens the review. */
export function bossSystem(world: World, token: EntityId): boolean {
  const { Fight } = world.components;
  if (!hasComponent(world, token, Fight)) return false;
  const { space, spot, rematch, cards, asked, lost } = rowOf(Fight, token);
  if (!lost && asked < cards.length) {
    Fight.asked[token]++;
    ask(world, token, layOut(world, token, cards[asked], rematch ? "rematch" : "boss"));
    return true;
  }
  const seat = seatOf(world, token);
  const all = answersOf(world, seat);
  removeComponent(world, token, Fight);
  emit(world, { type: "boss-ended", seat, space, won: !lost });
  wait(world, token, { type: "boss-review", space, spot, won: !lost, rematch, answers: all.slice(all.length - asked) });
  return true;
}
