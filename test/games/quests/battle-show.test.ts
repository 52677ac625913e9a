import { test } from "uvu";
import * as assert from "uvu/assert";
import { loadContent } from "../../../content/built-in";
import { createBeatPlayer } from "../../../src/games/quests/screens/battle/beat-player";
import { arrange, AVATAR_ROOM, ENEMY_ROOM } from "../../../src/games/quests/view/layout";
import { type Animation, type Beat, beatsBetween, type Standing } from "../../../src/games/quests/view/script";
import { smogOf, thicknessOf } from "../../../src/games/quests/view/smog";
import { avatarStance, enemyStance, POSES } from "../../../src/games/quests/view/stances";

const START: Standing = { partyHealth: 5, enemyHealth: 3, active: 0, outcome: null };
const ANIMATIONS: Animation[] = ["idle", "attack", "hurt", "victory", "defeat"];

/** A beat player whose time passes only in `playOut`, which gives all that it has told since the last call. */
function startPlayer(first = START) {
  const told: string[] = [];
  let due: (() => void) | undefined;
  const player = createBeatPlayer(first, {
    show: ({ party, enemy, partyHealth, enemyHealth, active }: Beat) =>
      told.push(`${party}/${enemy} ${partyHealth}-${enemyHealth} @${active}`),
    ended: () => told.push("ended"),
    wait: (_, then) => ((due = then), () => (due = undefined)),
  });
  function playOut(): string[] {
    while (due) {
      const then = due;
      due = undefined;
      then();
    }
    return told.splice(0);
  }
  return { ...player, playOut };
}

function after(...changes: Partial<Standing>[]): string[] {
  const { follow, playOut } = startPlayer();
  assert.equal(playOut(), ["idle/idle 5-3 @0"]);
  for (const change of changes) follow({ ...START, ...change });
  return playOut();
}

test("a valid answer is an attack by whoever had the turn, and the turn passes once it has landed", () => {
  assert.equal(after({ enemyHealth: 2, active: 1 }), ["attack/idle 5-3 @0", "idle/hurt 5-2 @0", "idle/idle 5-2 @1"]);
});

test("an invalid answer is an attack by the enemy", () => {
  assert.equal(after({ partyHealth: 4 }), ["idle/attack 5-3 @0", "hurt/idle 4-3 @0", "idle/idle 4-3 @0"]);
});

test("a passed turn and regained health are no blows", () => {
  assert.equal(after({ active: 2 }, { enemyHealth: 8 }), ["idle/idle 5-3 @2", "idle/idle 5-8 @0"]);
});

test("the last blow plays before the ending, which is reported once and then held", () => {
  const won = { enemyHealth: 0, outcome: "victory", active: null } as const;
  const held = "victory/defeat 5-0 @null";
  const { follow, playOut } = startPlayer();
  follow({ ...START, ...won });
  assert.equal(playOut().slice(1), ["attack/idle 5-3 @0", "idle/hurt 5-0 @0", held, held, "ended"]);
  follow({ ...START, ...won });
  assert.equal(playOut(), [held]);
});

test("time running out is a defeat with no blow, and so is a battle that is opened when lost", () => {
  const lost = ["defeat/victory 5-3 @0", "defeat/victory 5-3 @0", "ended"];
  assert.equal(after({ outcome: "defeat" }), lost);
  assert.equal(startPlayer({ ...START, outcome: "defeat" }).playOut(), lost);
});

test("what changes during a blow waits for it, and the show never falls far behind", () => {
  const rush = [4, 3, 2, 1].map((partyHealth) => ({ enemyHealth: 2, partyHealth }));
  assert.equal(after({ enemyHealth: 2 }, ...rush), [
    "attack/idle 5-3 @0",
    "idle/hurt 5-2 @0",
    "idle/attack 5-2 @0",
    "hurt/idle 1-2 @0",
    "idle/idle 1-2 @0",
  ]);
});

test("a stopped beat player tells nothing more", () => {
  const { stop, playOut } = startPlayer({ ...START, outcome: "victory" });
  stop();
  assert.equal(playOut(), ["victory/defeat 5-3 @0"]);
});

test("every beat has a sound with a caption, and so has the music", () => {
  const { sounds, strings } = loadContent();
  const beats = (["victory", "defeat"] as const).flatMap((outcome) =>
    beatsBetween(START, { partyHealth: 0, enemyHealth: 0, active: null, outcome }),
  );
  const ids = new Set(["quests-music", ...beats.map(({ sound }) => sound)]);
  assert.is(ids.size, 7);
  assert.equal(
    [...ids].filter((id) => !sounds.has(id) || !strings.has(`caption.${id}`)),
    [],
  );
});

test("each animation uses baked poses, changes pose at most twice, and ends in a still picture of its own", () => {
  for (const [stanceOf, poses] of [
    [avatarStance, POSES.avatar],
    [enemyStance, POSES.enemy],
  ] as const) {
    for (const animation of ANIMATIONS) {
      const shown = Array.from({ length: 101 }, (_, step) => stanceOf(animation, step / 100, step * 28).pose);
      assert.ok(
        shown.every((pose) => poses.some((baked) => baked === pose)),
        animation,
      );
      assert.ok(shown.filter((pose, step) => step > 0 && pose !== shown[step - 1]).length <= 2, animation);
    }
    assert.is(new Set(ANIMATIONS.map((animation) => stanceOf(animation, 1, 0).pose)).size, ANIMATIONS.length);
    for (const blow of ["attack", "hurt"] as const) {
      const { forward, lift, stretch } = stanceOf(blow, 1, 0);
      assert.is(Math.abs(forward) + lift + Math.abs(stretch - 1), 0, `${blow} ends away from home`);
    }
  }
});

test("each point that the enemy loses clears some smog, and only victory clears it all", () => {
  const amount = (change: Partial<Standing>, most: number) =>
    [0, 0.25, 0.5, 0.75, 1].reduce(
      (sum, across) => sum + thicknessOf(smogOf({ ...START, ...change }, most), across),
      0,
    );
  for (let most = 3; most <= 8; most++) {
    const amounts = [
      amount({ outcome: "defeat" }, most),
      ...Array.from({ length: most }, (_, lost) => amount({ enemyHealth: most - lost }, most)),
      amount({ enemyHealth: 0, outcome: "victory" }, most),
    ];
    assert.ok(
      amounts.every((each, step) => step === 0 || each < amounts[step - 1] - 0.2),
      `${amounts}`,
    );
    assert.is(amounts.at(-1), 0);
  }
});

test("a party of any size and the enemy fit the free area, and keep apart", () => {
  for (const [width, height] of [
    [1366, 300],
    [600, 700],
    [320, 140],
    [844, 110],
    [3840, 2000],
  ]) {
    for (let size = 1; size <= 4; size++) {
      const { fit, seats, enemy } = arrange({ x: 40, y: 70, width, height }, size);
      const left = fit.x + (seats.at(-1).x - AVATAR_ROOM) * fit.scale;
      const right = fit.x + (enemy.x + ENEMY_ROOM.side) * fit.scale;
      const spare = [left - 40, 40 + width - right, fit.y - ENEMY_ROOM.height * fit.scale - 70, 70 + height - fit.y];
      assert.ok(Math.min(...spare) > -0.01, `${size} in ${width}×${height}: ${spare}`);
      assert.is(new Set(seats.map(({ x }) => x)).size, size);
      assert.ok(seats[0].x + AVATAR_ROOM < enemy.x - ENEMY_ROOM.side);
    }
  }
});

test.run();
