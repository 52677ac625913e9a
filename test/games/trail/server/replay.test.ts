import { test } from "uvu";
import * as assert from "uvu/assert";
import { createBundles } from "../../../../content/bundles";
import { createContent } from "../../../../content/content";
import { botCommand } from "../../../../systems/bot";
import { applyCommand, createGame } from "../../../../systems/game";
import { resultsOf } from "../../../../systems/results";
import { restoreSnapshot, takeSnapshot } from "../../../../src/save/snapshot";
import { builtInGame } from "../../../../src/classroom/server/words";

test("a page in any language plays the same game as the server's replay, on every board", () => {
  const { content } = builtInGame();
  const { languages, bundles } = createBundles();
  for (const [seed, language] of languages.entries()) {
    const page = createContent([bundles.shell[language], bundles.game[language]]);
    for (const board of content.boards.keys()) {
      const server = createGame(content, { seed, board, players: [{ character: "ranger" }, { character: "cyclist" }] });
      const device = restoreSnapshot(page, takeSnapshot(server));
      for (let command; (command = botCommand(device, 0.6));)
        assert.equal(applyCommand(server, command), applyCommand(device, command));
      assert.equal(resultsOf(server), resultsOf(device));
    }
  }
});

test.run();
