import { Container, Sprite, Texture } from "pixi.js";
import type { Scene } from "../render/stage";
import { nearby } from "./actors/nearby";
import { castBoss, castCity, castLandmark, castPolluter } from "./actors/places";
import { castRiver } from "./actors/river";
import { createSky } from "./actors/sky";
import { castSmoke } from "./actors/smoke";
import { castSpace } from "./actors/spaces";
import { createSparks, type Sparks } from "./actors/sparks";
import { castTokens } from "./actors/tokens";
import { createWeather } from "./actors/weather";
import { framingOf } from "./camera";
import { HORIZON } from "./layout/land";
import { createOperator, type Operator } from "./operator";
import type { Studio } from "./studio";
import { ramp } from "./terrain/pen";
import type { Tiles } from "./terrain/tiles";
import type { Walker } from "./walker";

/** Everything of the board that is drawn. */
export interface BoardScene extends Pick<Scene, "root" | "resize"> {
  operator: Operator;
  sparks: Sparks;
  /** Puts every sprite where it belongs now, and returns the camera's left edge, on a whole pixel of the screen. */
  draw(): number;
  /** Takes in a change to what is shown. */
  refresh(): void;
  destroy(): void;
}

/** Plain grass, which stands in for any tile that has not been painted yet. */
function createLawn({ pictures }: Studio): Sprite {
  const texture = pictures.paint({ width: 4, height: 560, resolution: 1 }, (pen) => {
    pen.fillStyle = ramp(pen, 0, 445, ["#54C46A", "#86D957"]);
    pen.fillRect(0, 0, 4, 445);
    pen.fillStyle = ramp(pen, 445, 560, ["#EBA56A", "#94608A"]);
    pen.fillRect(0, 445, 4, 115);
  });
  return new Sprite({ texture, y: HORIZON });
}

/** Builds the board's sprites: sky, tiles, actors and weather, from the back to the front. */
export function createScene(studio: Studio, walkers: readonly Walker[], tiles: Tiles): BoardScene {
  const { camera, layout, stage } = studio;
  const [sky, weather, sparks, lawn] = [
    createSky(studio),
    createWeather(studio),
    createSparks(studio),
    createLawn(studio),
  ];
  const world = new Container({ children: [tiles.root, ...Object.values(studio.layers)] });
  const curtain = new Sprite({ texture: Texture.WHITE, visible: false });
  const root = new Container({ children: [sky.behind, lawn, world, sky.before, weather.root, curtain] });
  const operator = createOperator(studio, walkers, tiles, (alpha) =>
    Object.assign(curtain, { visible: alpha < 1, alpha: 1 - alpha }),
  );
  const tokens = castTokens(studio, walkers);
  const polluters = layout.sites.filter(({ isBoss }) => !isBoss);
  const troupes = [
    nearby(studio, layout.land.rivers, castRiver),
    nearby(studio, polluters, castPolluter),
    nearby(
      studio,
      layout.trail.spaces.map((point, index) => ({ ...point, space: index + 1 })),
      castSpace,
    ),
    nearby(studio, layout.cities, castCity),
    nearby(
      studio,
      layout.sites.filter(({ isBoss }) => isBoss),
      castBoss,
    ),
    nearby(studio, polluters, (_, site, kit) => castSmoke(studio, site, kit, weather.air)),
    nearby(
      studio,
      layout.landmarks.filter(({ feature }) => feature.motion || feature.rotor),
      castLandmark,
    ),
  ];
  let fitted = "";
  let density = 1;

  return {
    root,
    operator,
    sparks,
    resize(width, height) {
      const size = [width, height, stage.resolution].join();
      if (size === fitted) return;
      fitted = size;
      const framing = framingOf(width, height);
      density = framing.zoom * stage.resolution;
      Object.assign(camera, framing, { top: Math.round(framing.top * density) / density });
      root.scale.set(camera.zoom);
      root.y = -camera.top * camera.zoom;
      lawn.width = camera.width;
      curtain.setSize(camera.width, camera.height);
      curtain.y = camera.top;
      if (!operator.isAway()) operator.cut();
      tiles.setDensity(density);
      sky.resize(density);
    },
    draw() {
      operator.frame();
      const left = Math.round(camera.left * density) / density;
      world.x = -left;
      tiles.frame();
      lawn.visible = !tiles.covers(left, left + camera.width);
      sky.frame();
      weather.frame();
      for (let at = 0; at < troupes.length; at++) troupes[at].frame();
      tokens();
      sparks.frame();
      return left;
    },
    refresh() {
      weather.refresh();
      tiles.refresh();
    },
    destroy() {
      for (const part of [...troupes, tiles]) part.destroy();
      root.destroy({ children: true });
      sky.destroy();
      studio.pictures.release();
    },
  };
}
