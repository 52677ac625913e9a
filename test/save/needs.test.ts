import { test } from "uvu";
import * as assert from "uvu/assert";
import { seal, unseal } from "../../src/save/format";
import { GAME_FORMAT, saveOf } from "../../src/save/game";
import { whyUnplayable } from "../../src/save/needs";
import { takeSnapshot } from "../../src/save/snapshot";
import { createGame } from "../../systems/game";
import { CONTENT } from "../support/game";

test("a save that needs somebody else's cards says whose, and never calls them a pack named workshop", () => {
  const snapshot = takeSnapshot(createGame(CONTENT, { seed: 1, players: [{ character: "ranger" }] }));
  function reason(packs: string[], playedBy: string | undefined, signedIn: string | null): string {
    const stored = seal(GAME_FORMAT, { ...saveOf(snapshot, packs, 1), owner: playedBy });
    const { key, names } = whyUnplayable(Object(unseal(GAME_FORMAT, stored)), ["card-1"], [], signedIn);
    assert.ok(CONTENT.strings.has(key), key);
    return [key, ...names].join(" ");
  }
  assert.is(reason(["workshop"], "ada", "bob"), "game.teachers-cards");
  assert.is(reason(["harbour"], "ada", null), "game.teachers-cards");
  assert.is(reason(["workshop"], undefined, "bob"), "game.devices-cards");
  assert.is(reason(["workshop"], "ada", "ada"), "game.workshop-changed");
  assert.is(reason(["harbour", "workshop"], undefined, null), "game.pack-gone harbour");
  assert.is(reason([], "ada", "bob"), "game.pack-gone card-1");
});

test.run();
