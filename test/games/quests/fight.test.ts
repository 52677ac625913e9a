import fc from "fast-check";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { applyCommand, type Command } from "../../../src/games/quests/rules/commands";
import { activeOf, clockOf, createFight, HEARTS, hostOf, partyOf } from "../../../src/games/quests/rules/fight";
import { rankOf } from "../../../src/games/quests/rules/ranks";
import { AWAY_MS, nextDue, passTime, READING_MS } from "../../../src/games/quests/rules/turns";

const MINUTE = 60_000;
const HIT = { isValid: true, stars: 5 };
const MISS = { isValid: false, stars: 1 };

/** A fight of five minutes a problem, with a clock that the test moves. */
function fightOf(ids: string, { problems = 3, isTimed = true, isStarted = true } = {}) {
  const fight = createFight({ problems, allowanceMs: 5 * MINUTE, isTimed }, 0);
  let now = 0;
  const act = (by: string, type: Command["type"], more = {}) =>
    applyCommand(fight, { by, type, ...more } as Command, now);
  for (const id of ids) assert.not(act(id, "join") ?? act(id, "presence", { isHere: true }));
  if (isStarted) assert.not(act(ids[0], "start"));
  return {
    ...{ fight, act },
    wait: (ms: number) => passTime(fight, (now += ms)),
    solve: (by: string) => assert.not(act(by, "open") ?? act(by, "answer", HIT)),
    minutes: () => fight.members.map((member) => clockOf(fight, member, now) / MINUTE),
    turn: () => `${activeOf(fight)?.id} ${fight.phase}`,
  };
}

test("members take the problems in turn, and each clock holds the time of its owner's problems", () => {
  const { fight, minutes, solve, act, turn } = fightOf("ab", { problems: 5 });
  assert.equal(minutes(), [15, 10]);
  assert.is(act("b", "open"), "not-your-turn");
  for (const id of "abab") solve(id);
  assert.is(turn(), "a story");
  solve("a");
  assert.is(fight.ending, "victory");
});

test("only the clock of the member who is coding runs, and time saved is kept for their next problem", () => {
  const { minutes, act, wait } = fightOf("ab");
  wait(READING_MS - 1);
  act("a", "open");
  wait(2 * MINUTE);
  assert.equal(minutes(), [8, 5]);
  act("a", "answer", HIT);
  act("b", "open");
  wait(MINUTE);
  assert.equal(minutes(), [8, 4]);
});

test("an invalid answer costs a heart and keeps the problem, and the fifth loses the fight", () => {
  const { fight, act, turn } = fightOf("ab");
  act("a", "open");
  for (let misses = 1; misses < HEARTS; misses++) {
    act("a", "answer", MISS);
    assert.equal([fight.hearts, fight.stars, turn()], [HEARTS - misses, [], "a coding"]);
  }
  act("a", "answer", MISS);
  assert.is(fight.ending, "hearts");
  assert.is(act("a", "answer", HIT), "stale");
});

test("a clock that reaches 0 loses the fight, unless the last answer came first", () => {
  for (const [takesMs, ending] of [
    [15 * MINUTE - 1, "victory"],
    [15 * MINUTE, "time"],
  ] as const) {
    const { fight, solve, act, wait } = fightOf("a");
    solve("a");
    solve("a");
    act("a", "open");
    applyCommand(fight, { by: "a", type: "answer", ...HIT }, takesMs);
    wait(60 * MINUTE);
    assert.is(fight.ending, ending);
  }
});

test("with the clocks off nothing runs out, and a turn that has had its time can be taken over", () => {
  const { act, wait, turn } = fightOf("ab", { isTimed: false });
  act("a", "open");
  wait(5 * MINUTE - 1);
  assert.is(act("b", "take-over"), "not-your-turn");
  wait(1000 * MINUTE);
  assert.is(turn(), "a coding");
  assert.not(act("b", "take-over"));
  assert.is(turn(), "b story");
});

test("a party has room for four, or for as many as it has problems, and takes nobody once it has started", () => {
  assert.is(fightOf("abc", { isStarted: false }).act("d", "join"), "party-full");
  assert.is(fightOf("abcd", { problems: 8, isStarted: false }).act("e", "join"), "party-full");
  assert.is(fightOf("a").act("b", "join"), "party-started");
});

test("a host who is away holds nobody up", () => {
  const { fight, act, turn } = fightOf("ab", { isStarted: false });
  assert.is(act("b", "start"), "not-your-turn");
  act("a", "presence", { isHere: false });
  assert.is(hostOf(fight).id, "b");
  act("b", "start");
  assert.is(turn(), "b story");
});

test("a leaver's problems are shared out with their time, and the last to leave ends the fight", () => {
  const { fight, act, wait, minutes, turn } = fightOf("abc", { problems: 6 });
  act("a", "open");
  wait(9 * MINUTE);
  act("a", "leave");
  assert.equal([fight.owners.join(""), minutes().slice(1), turn()], ["bbccbc", [15, 15], "b story"]);
  assert.is(act("a", "open"), "not-found");
  act("b", "leave");
  act("c", "leave");
  assert.is(fight.ending, "left");
});

test("the problem of a member who is away passes on after a wait, which a reload does not use up", () => {
  const { act, wait, turn, minutes } = fightOf("ab");
  act("a", "open");
  act("a", "presence", { isHere: false });
  wait(AWAY_MS - 1);
  act("a", "presence", { isHere: true });
  act("a", "presence", { isHere: false });
  wait(AWAY_MS - 1);
  assert.is(turn(), "a coding");
  wait(1);
  assert.equal([turn(), minutes()], ["b story", [5, 10]]);
});

test("a story opens by itself only while somebody waits", () => {
  const [party, solo, gone] = [fightOf("ab"), fightOf("a"), fightOf("ab")];
  for (const id of "ab") gone.act(id, "presence", { isHere: false });
  for (const { wait } of [party, solo, gone]) wait(READING_MS);
  assert.equal([party.turn(), solo.turn(), gone.turn()], ["a coding", "a story", "a story"]);
});

test("a problem does not open by itself while its owner's language is loading, for five minutes at most", () => {
  const { act, wait, turn, minutes } = fightOf("ab");
  assert.is(act("b", "hold"), "not-your-turn");
  for (let minute = 0; minute < 5; minute += 0.5) {
    assert.not(act("a", "hold"));
    wait(MINUTE / 2);
  }
  assert.equal([turn(), minutes()], ["a story", [10, 5]]);
  act("a", "hold");
  wait(MINUTE / 2);
  assert.is(turn(), "a coding");
});

test("whatever a party does, a refusal changes nothing, the numbers stay whole and nobody waits for ever", () => {
  const by = fc.constantFrom(..."abcde");
  const command = fc.oneof(
    fc.record({ by, type: fc.constantFrom("join", "start", "open", "open", "open", "take-over", "leave") }),
    fc.record({ by, type: fc.constant("presence"), isHere: fc.boolean() }),
    fc.record({ by, type: fc.constant("answer"), isValid: fc.boolean(), stars: fc.constant(3) }),
  );
  const steps = fc.array(fc.tuple(command, fc.nat(40_000)), { minLength: 60, maxLength: 200 });
  const endings = new Set();
  const property = fc.property(steps, fc.boolean(), (script, isTimed) => {
    const { fight } = fightOf("abc", { problems: 4, isTimed, isStarted: false });
    let now = 0;
    for (const [next, afterMs] of script) {
      passTime(fight, (now += afterMs));
      const before = structuredClone(fight);
      if (applyCommand(fight, next as Command, now)) assert.equal(fight, before);
      const active = activeOf(fight);
      assert.ok(fight.hearts >= 0 && fight.members.every(({ clockMs }) => clockMs >= 0));
      assert.is(fight.ending === "victory", fight.stars.length === fight.problems);
      assert.is(active !== undefined && !active.hasLeft, fight.phase === "story" || fight.phase === "coding");
      if (active && !active.isHere && partyOf(fight).some(({ isHere }) => isHere))
        assert.ok(nextDue(fight).at <= now + AWAY_MS);
    }
    endings.add(fight.ending);
  });
  fc.assert(property, { seed: 7, numRuns: 200 });
  assert.ok(["victory", "time", "left"].every((ending) => endings.has(ending)));
});

test("stars earn ranks, up to the last", () => {
  assert.equal([0, 14, 15, 9999].map(rankOf), [
    { rank: 0, share: 0, starsToGo: 15 },
    { rank: 0, share: 14 / 15, starsToGo: 1 },
    { rank: 1, share: 0, starsToGo: 35 },
    { rank: 4, share: 1, starsToGo: 0 },
  ]);
});

test.run();
