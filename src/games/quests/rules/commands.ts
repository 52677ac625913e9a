import { activeOf, hostOf, partyOf, placesIn, type Fight, type Member } from "./fight";
import { canTakeOver, end, enter, give, handOver, holdStory, noteWaiting, passTime } from "./turns";

/** What a member can do, or have happen to them. */
export type Command = { by: string } & (
  | { type: "join" | "leave" | "start" | "hold" | "open" | "take-over" }
  | { type: "presence"; isHere: boolean }
  | { type: "answer"; isValid: boolean; stars: number }
);

/** Why the rules say no. `stale` means that the fight has moved on from where the command would fit. */
export type FightRefusal = "not-found" | "removed" | "party-full" | "party-started" | "not-your-turn" | "stale";

function join(fight: Fight, id: string): FightRefusal | undefined {
  if (fight.turnedAway?.includes(id)) return "removed";
  if (fight.phase !== "gathering") return "party-started";
  if (fight.members.length >= placesIn(fight)) return "party-full";
  fight.members.push({ id, clockMs: 0, isHere: false, hasLeft: false });
}

function start(fight: Fight, member: Member, now: number): FightRefusal | undefined {
  if (fight.phase !== "gathering") return "stale";
  if (member !== hostOf(fight)) return "not-your-turn";
  const seat = fight.members.indexOf(member);
  for (let problem = 0; problem < fight.problems; problem++)
    give(fight, problem, fight.members[(seat + problem) % fight.members.length]);
  enter(fight, "story", now);
}

/**
 * Each of a leaver's problems goes to whoever has the fewest to come, among those who are here if any is. The last
 * member cannot pass them on, and so loses the fight.
 */
function leave(fight: Fight, member: Member, now: number): undefined {
  if (fight.phase === "over") return;
  if (fight.phase === "gathering") return void fight.members.splice(fight.members.indexOf(member), 1);
  if (partyOf(fight).length === 1) return void end(fight, "left", now);
  if (member === activeOf(fight)) enter(fight, "story", now);
  Object.assign(member, { hasLeft: true, isHere: false });
  const load = ({ id }: Member) => fight.owners.slice(fight.stars.length).filter((owner) => owner === id).length;
  for (let problem = fight.stars.length; problem < fight.problems; problem++) {
    const [heir] = partyOf(fight).sort((a, b) => Number(b.isHere) - Number(a.isHere) || load(a) - load(b));
    if (fight.owners[problem] === member.id) give(fight, problem, heir);
  }
}

function answer(fight: Fight, { isValid, stars }: { isValid: boolean; stars: number }, now: number): undefined {
  if (isValid) {
    enter(fight, "story", now);
    if (fight.stars.push(stars) === fight.problems) end(fight, "victory", now);
  } else if (--fight.hearts === 0) end(fight, "hearts", now);
}

/** Why a member cannot act in some phase of the present turn, if they cannot. */
export function outOfTurn(fight: Fight, id: string, phase: "story" | "coding"): FightRefusal | undefined {
  if (fight.phase !== phase) return "stale";
  return activeOf(fight)?.id === id ? undefined : "not-your-turn";
}

function carryOut(fight: Fight, command: Command, now: number): FightRefusal | undefined {
  const member = partyOf(fight).find(({ id }) => id === command.by);
  if (!member) return command.type === "join" ? join(fight, command.by) : "not-found";
  switch (command.type) {
    case "join":
      return undefined;
    case "presence":
      if (member === activeOf(fight) && member.isHere !== command.isHere) fight.waitingSince = null;
      return void (member.isHere = command.isHere);
    case "leave":
      return leave(fight, member, now);
    case "start":
      return start(fight, member, now);
    case "hold":
      return outOfTurn(fight, member.id, "story") ?? void holdStory(fight, now);
    case "open":
      return outOfTurn(fight, member.id, "story") ?? void enter(fight, "coding", now);
    case "take-over":
      return canTakeOver(fight, member.id, now) ? void handOver(fight, member, now) : "not-your-turn";
    case "answer":
      return outOfTurn(fight, member.id, "coding") ?? answer(fight, command, now);
  }
}

/** The only way that a member changes a fight. Time passes first, and a refused command changes nothing more. */
export function applyCommand(fight: Fight, command: Command, now: number): FightRefusal | undefined {
  passTime(fight, now);
  const refusal = carryOut(fight, command, now);
  noteWaiting(fight, now);
  return refusal;
}
