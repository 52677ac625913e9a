import { test } from "uvu";
import * as assert from "uvu/assert";
import { inLanguage } from "../../content/text";
import { CONTENT } from "../support/game";

test("the Arcade's points are not worded like a minigame's own score, which is another number on the same screen", () => {
  for (const language of ["en", "fr", "es"]) {
    const wordsOf = (key: string) => inLanguage(CONTENT.strings.get(key), language);
    for (const key of ["compost.score", "recycling.score"]) assert.is.not(wordsOf(key), wordsOf("arcade.score"));
  }
});

test.run();
