import { activeOf, clockOf, partyOf, type Ending, type Fight, type Member } from "./fight";

/** How long a party waits for a member who is offline, before their problem goes to somebody who is here. */
export const AWAY_MS = 30_000;

/** How long a party waits for a member to read the story, before their problem opens by itself. */
export const READING_MS = 60_000;

/** How long a member whose device is still loading their language can keep their problem from opening by itself. */
const LOADING_MS = 5 * 60_000;

/** Stops the clock that is running, and begins a phase. */
export function enter(fight: Fight, phase: Fight["phase"], now: number): void {
  const active = activeOf(fight);
  if (active) active.clockMs = clockOf(fight, active, now);
  Object.assign(fight, { phase, since: now, waitingSince: null });
}

/** Ends a fight. */
export function end(fight: Fight, ending: Ending, now: number): void {
  enter(fight, "over", now);
  fight.ending = ending;
}

/** Makes a problem a member's, with its time. Whoever had it keeps the full time for the problems that they still have. */
export function give(fight: Fight, problem: number, to: Member): void {
  const from = fight.members.find(({ id }) => id === fight.owners[problem]);
  fight.owners[problem] = to.id;
  to.clockMs += fight.allowanceMs;
  if (!from) return;
  const kept = fight.owners.slice(fight.stars.length).filter((id) => id === from.id).length;
  from.clockMs = Math.max(from.clockMs - fight.allowanceMs, kept * fight.allowanceMs);
}

/** Passes the present problem on. Its new owner reads the story first, so their clock starts when they are ready. */
export function handOver(fight: Fight, to: Member, now: number): void {
  enter(fight, "story", now);
  give(fight, fight.stars.length, to);
}

/** The members who are here and waiting for their turn, the next in line first. */
function waitersOf(fight: Fight): Member[] {
  const [party, active] = [partyOf(fight), activeOf(fight)];
  if (!active) return [];
  const seat = party.indexOf(active);
  return [...party.slice(seat + 1), ...party.slice(0, seat)].filter(({ isHere }) => isHere);
}

/** Starts or stops counting how long the party has waited. Nothing is hurried while nobody waits. */
export function noteWaiting(fight: Fight, now: number): void {
  fight.waitingSince = waitersOf(fight).length > 0 ? (fight.waitingSince ?? now) : null;
}

/** Has the party's wait for a reader begin again, unless the story has been up for too long. */
export function holdStory(fight: Fight, now: number): void {
  if (now < fight.since + LOADING_MS) fight.waitingSince = null;
}

/** Something that happens by itself at a time, unless a command comes first. */
export interface Due {
  at: number;
  event: "time-up" | "hand-over" | "open";
}

/** The next thing that the passing of time will do to a fight. */
export function nextDue(fight: Fight): Due | undefined {
  const { phase, isTimed, since, waitingSince } = fight;
  const active = activeOf(fight);
  if (!active) return undefined;
  const dues: Due[] = [];
  if (phase === "coding" && isTimed) dues.push({ at: since + active.clockMs, event: "time-up" });
  if (waitingSince !== null && !active.isHere) dues.push({ at: waitingSince + AWAY_MS, event: "hand-over" });
  if (waitingSince !== null && phase === "story") dues.push({ at: waitingSince + READING_MS, event: "open" });
  return dues.sort((a, b) => a.at - b.at)[0];
}

/** Lets time pass. Only a clock's end is backdated: after a server's pause, a turn begins when its owner can see it. */
export function passTime(fight: Fight, now: number): void {
  const due = nextDue(fight);
  if (!due || due.at > now) return;
  if (due.event === "time-up") end(fight, "time", due.at);
  else if (due.event === "open") enter(fight, "coding", now);
  else {
    enter(fight, "story", due.at);
    handOver(fight, waitersOf(fight)[0], now);
  }
  noteWaiting(fight, now);
}

/** With the clocks off, a turn that has had its usual time can be taken by a member who is waiting. */
export function canTakeOver(fight: Fight, id: string, now: number): boolean {
  const isOverdue = !fight.isTimed && fight.phase === "coding" && now >= fight.since + fight.allowanceMs;
  return isOverdue && waitersOf(fight).some((member) => member.id === id);
}
