import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { readShape } from "../../../content/check/shape";
import { loudnessOf } from "../../../systems/render/synth/finish";
import { synthesise } from "../../../systems/render/synth/synthesise";

function problemsOf(sound: object) {
  const { problems } = readShape({ format: 1, id: "test", sounds: [{ id: "test", stepMs: 250, ...sound }] }, "test");
  return problems.map(({ path, message }) => `${path}: ${message}`).join("\n");
}

const bell = (notes: string, more = {}) => ({ instrument: "bell", notes, ...more });

test("the example in the docs is a pack whose every sound can be heard", () => {
  const [, example] = readFileSync("docs/modders/sound.md", "utf8").match(/```json\n(.*?)```/s)!;
  const { pack, problems } = readShape(JSON.parse(example), "docs/modders/sound.md");
  assert.equal(problems, []);
  assert.equal(
    pack!.sounds!.map(({ kind }) => kind),
    ["effect", "loop", "music"],
  );
  for (const sound of pack!.sounds!) assert.ok(loudnessOf(synthesise(sound).samples) > 0.02, sound.id);
});

test("notes that cannot be read are refused, with their place", () => {
  for (const notes of ["", "|", "H4", "C", "C9", "c4", "C4+E4>G4", "C4+D4+E4+F4+G4", "-!"]) {
    assert.match(
      problemsOf({ kind: "effect", layers: [bell(notes)] }),
      "sounds[0].layers[0].notes: Expected notes such as",
    );
  }
});

test("a misspelt instrument or field gets a suggestion", () => {
  assert.match(
    problemsOf({ kind: "effect", layers: [bell("C4", { instrument: "marimbo" })] }),
    'Did you mean "marimba"?',
  );
  assert.match(problemsOf({ kind: "effect", layers: [bell("C4", { volum: 1 })] }), 'Did you mean "volume"?');
});

test("a sound that is too long, too short, too busy or too loud is refused", () => {
  assert.match(
    problemsOf({ kind: "effect", stepMs: 3000, layers: [bell("C4 -")] }),
    "to last 0 to 5 seconds, but found 6",
  );
  assert.match(problemsOf({ kind: "loop", layers: [bell("C4")] }), "to last 1 to 12 seconds");
  const busy = [bell("C4", { stepMs: 12_000 }), bell("C4", { stepMs: 10 })];
  assert.match(problemsOf({ kind: "loop", layers: busy }), "at most 600 notes, but found 1201");
  assert.match(problemsOf({ kind: "effect", volume: 9, layers: [bell("C4")] }), "sounds[0].volume: Expected 1 or less");
});

test("a tune may name only its own parts, and each section has the same limits", () => {
  const tune = { kind: "music", parts: { long: bell("C4", { stepMs: 4000 }), short: bell("C4") } };
  assert.is(problemsOf({ ...tune, sections: [["long", "short"]] }), "");
  assert.match(problemsOf({ ...tune, sections: [["constructor"]] }), 'own parts, but found "constructor"');
  assert.match(problemsOf({ ...tune, sections: [["long"], ["short"]] }), "sections[1] to last 2 to 20 seconds");
});

test.run();
