import { query } from "bitecs";
import { spawn } from "../../../../components/store";
import { thingLaunched } from "./grammar";
import { PACES } from "./pace";
import { goalOf } from "./settings";
import { isTrap, ticksIn, type Food, type Sentence, type Verb } from "./vocabulary";
import { tickOf, type PondWorld } from "./world";

/** How many pieces a launch brings for each hippo. "More" brings one more each. */
const HELPINGS = { food: 2, trap: 1 };
/** Launches that come faster than the pond empties join the last wave of their thing, up to this many pieces. */
const LONGEST_WAVE = 40;
/** The match goes on until the last launch has had time to drift this far. */
const FINALE_DRIFT = 700;

/** "More" changes no rule. A food alone becomes the one that scores, but only "eat" can take back a "don't eat". */
function callFood({ components: { Match }, match }: PondWorld, verb: Verb | null, food: Food): void {
  if (verb === "more" || (verb === null && Match.avoid[match] === food)) return;
  const [named, other] = verb === "dont-eat" ? [Match.avoid, Match.eat] : [Match.eat, Match.avoid];
  named[match] = food;
  if (other[match] === food) other[match] = null;
}

/** Launches a sentence, and tells whether it was taken. One that is not changes nothing. */
export function launch(world: PondWorld, sentence: Sentence): boolean {
  const { components, match, setup } = world;
  const { Match, Wave } = components;
  const phase = Match.phase[match];
  const { verb } = sentence;
  const thing = thingLaunched(sentence, Match.last[match], setup);
  if (!thing || phase === "finale" || phase === "over") return false;
  if (!isTrap(thing)) callFood(world, verb, thing);
  const left = setup.hippos.length * (HELPINGS[isTrap(thing) ? "trap" : "food"] + Number(verb === "more"));
  const wave = [...query(world, [Wave])].find((other) => Wave.thing[other] === thing);
  if (wave === undefined) spawn(world, Wave, { thing, left, dueAt: tickOf(world) });
  else Wave.left[wave] = Math.min(LONGEST_WAVE, Wave.left[wave] + left);
  Match.last[match] = thing;
  Match.stirredAt[match] = tickOf(world);
  const launches = ++Match.launches[match];
  if (setup.mode === "together" ? phase === "full" : launches >= setup.launches) Match.phase[match] = "finale";
  world.events.push({ type: "launch", said: { verb, thing: sentence.thing }, thing });
  return true;
}

/** No clock ends a match. It ends only once the conductor's last launch has been played out. */
export function endingSystem(world: PondWorld): void {
  const { components, match, setup } = world;
  const { Match, Hippo, Wave } = components;
  const total = world.hippos.reduce((sum, hippo) => sum + Hippo.score[hippo], 0);
  if (setup.mode === "together" && Match.phase[match] === "playing" && total >= goalOf(setup))
    Match.phase[match] = "full";
  if (Match.phase[match] !== "finale") return;
  if (query(world, [Wave]).length > 0)
    Match.endsAt[match] = tickOf(world) + ticksIn((1000 * FINALE_DRIFT) / PACES[setup.mode].speed);
  else if (tickOf(world) >= Match.endsAt[match]) Match.phase[match] = "over";
}
