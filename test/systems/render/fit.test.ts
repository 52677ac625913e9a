import { test } from "uvu";
import * as assert from "uvu/assert";
import { fitScene, visibleBox } from "../../../systems/render/fit";

const scene = {
  focus: { x: 100, y: 50, width: 800, height: 400 },
  tallFocus: { x: 300, y: 50, width: 400, height: 400 },
};

test("a wide screen centres the focus between the panels, and shows more at the sides", () => {
  const fit = fitScene(scene, { x: 0, y: 100, width: 1000, height: 200 });
  assert.equal(visibleBox(fit, 1000, 400), { x: -500, y: -150, width: 2000, height: 800 });
});

test("a tall screen fills its width with the narrower focus", () => {
  const fit = fitScene(scene, { x: 0, y: 100, width: 200, height: 400 });
  assert.equal(visibleBox(fit, 200, 600), { x: 300, y: -350, width: 400, height: 1200 });
});

test.run();
