import type { GameEvent } from "../../components/event";
import type { World } from "../../components/world";
import { entryOf, type Content } from "../../content/content";
import { matchOf } from "../rules/lookup";
import { ambienceAt } from "../render/audio-falloff";
import type { Baker } from "../render/bake/baker";
import type { SoundPlayer } from "../render/sound-player";
import type { Stage } from "../render/stage";

import type { BoardView } from "./board-view";
import { type Camera, framingOf } from "./camera";
import { direct } from "./director";
import { clamp } from "./layout/geometry";
import { createLayout, type Layout } from "./layout/layout";
import { createScene } from "./scene";
import { afterEvent, type Displayed } from "./displayed";
import type { Theatre } from "./shows";
import { lookOf, SPACE_TOP } from "./space-look";
import { createStudio } from "./studio";
import type { MapState } from "./terrain/contents";
import { createPainter, type TileWorker, magnificationAt, type Painter, sharpened } from "./terrain/painter";
import { createTiles } from "./terrain/tiles";
import { createTimeline } from "./timeline";
import type { Walker } from "./walker";

/** What the page lends the board. */
export interface BoardHost {
  stage: Stage;
  baker: Baker;
  worker: TileWorker;
  /** The board's layout, if it has been worked out already. */
  layout?: Layout;
  sound: SoundPlayer;
  /** The models and regions, which a match's own content may have been made without. */
  scenery: Pick<Content, "models" | "regions">;
  page: { width: number; height: number };
  /** Whether motion is reduced or the tab is hidden. */
  isStill(): boolean;
  onCamera(left: number, camera: Camera): void;
  /** The one displayed state. A signal will do. */
  displayed: { value: Displayed; subscribe(listener: (value: Displayed) => void): () => void };
}

/** An open board: the view, and what the map's HTML is drawn from. */
export interface OpenBoard extends Omit<BoardView, "setOverview">, MapState {
  baker: Baker;
  paint: Painter;
  /** Settles once the first screen is fully drawn. It rejects if the baker or the painter cannot work. */
  drawn: Promise<void>;
  /** Stops drawing while something opaque is in front. Events then play at once. */
  setCovered(on: boolean): void;
  /** Starts the idle loops again once {@link BoardHost.isStill} no longer holds. */
  wake(): void;
  close(): void;
}

/** After a show, the camera waits this long for another before it goes back to the token. */
const LINGER_MS = 200;
/** The synthesiser would compete with the first frames, so the places' sounds begin this long after them. */
const SILENT_MS = 300;

/** Puts a match's board on the stage. */
export function openBoard(world: World, host: BoardHost): OpenBoard {
  const { sound } = host;
  // Each picture that arrives would otherwise cost a frame of an empty canvas.
  const wake = (): void => void (is.drawn && host.stage.wake());
  const stage: Stage = Object.create(host.stage, { wake: { value: wake } });
  const content = { ...world.content, models: host.scenery.models, regions: host.scenery.regions };
  const layout =
    host.layout ?? createLayout(content, entryOf(content, "boards", world.components.Match.board[matchOf(world)]));
  const displayed = { ...host.displayed.value };
  const camera: Camera = { ...framingOf(host.page.width, host.page.height), left: 0 };
  const is = { paused: false, hurried: false, covered: false, closed: false, drawn: false, heard: false };
  const timeline = createTimeline({
    isInstant: () => is.closed || is.covered || host.isStill(),
    isPaused: () => is.paused,
    isHurried: () => is.hurried,
    wake: stage.wake,
  });
  const magnification = magnificationAt(camera.zoom);
  const baker = sharpened(host.baker, content.models, magnification);
  // At first the land's props go before the actors, so that one worker paints while the other still bakes. Later, a pose cannot wait.
  const [forLand, forActors] = [false, true].map((isUrgentOnceDrawn): Baker => ({
    bake: (shot) => baker.bake(shot, { urgent: is.drawn === isUrgentOnceDrawn }),
  }));
  const studio = createStudio(
    { content, layout, displayed, stage, baker: forActors, camera, timeline },
    magnification * stage.resolution,
  );
  const paint = createPainter(layout, content.models, forLand, host.worker);
  const tiles = createTiles(studio, camera, timeline, paint, stage.wake);
  const standing = (seat: number): Walker => ({
    ...layout.trail.spaces[displayed.players[seat].space - 1],
    lift: 0,
    squash: 0,
    facing: 1,
  });
  const walkers = displayed.players.map((_, seat) => standing(seat));
  const scene = createScene(studio, walkers, tiles);
  let idleMs = 0;
  let playing = 0;

  function refresh(): void {
    if (is.closed) return;
    scene.refresh();
    if (is.heard) sound.setAmbience(ambienceAt(world, displayed.players[displayed.seat].space));
    stage.wake();
  }

  const theatre: Theatre = {
    ...{ studio, walkers, tiles, sound, operator: scene.operator, sparks: scene.sparks },
    reveal: (event) => void (host.displayed.value = afterEvent(host.displayed.value, event)),
    cue: (actor, kind) => studio.cues.set(actor, { kind, atMs: timeline.nowMs }),
  };

  function frame(elapsedMs: number): boolean {
    if (!is.drawn) return false;
    timeline.advance(is.paused ? 0 : elapsedMs);
    idleMs = playing > 0 || is.paused ? 0 : idleMs + elapsedMs;
    if (scene.operator.isAway() && (idleMs > LINGER_MS || !timeline.lively)) void scene.operator.comeBack();
    host.onCamera(scene.draw(), camera);
    return !is.paused && timeline.lively > 0;
  }

  async function play(event: GameEvent): Promise<void> {
    if (is.closed) return;
    playing++;
    await direct(theatre, event).finally(() => playing--);
    stage.wake();
  }

  async function drawFirstScreen(): Promise<void> {
    scene.root.visible = false;
    scene.draw();
    // Actors put up with a picture that fails, so one that the board cannot do without is awaited here.
    await Promise.all([tiles.prepare(camera.left), studio.baked(), forActors.bake(lookOf(studio, 1).shot)]);
    if (is.closed) return;
    scene.root.visible = is.drawn = true;
    host.onCamera(scene.draw(), camera);
    refresh();
    setTimeout(() => {
      is.heard = true;
      refresh();
    }, SILENT_MS);
  }

  const hide = stage.show({ root: scene.root, resize: scene.resize, frame });
  const drawn = drawFirstScreen();
  const unsubscribe = host.displayed.subscribe((value) => (Object.assign(displayed, value), refresh()));
  const switchOf = (name: keyof typeof is) => (on: boolean) => {
    is[name] = on;
    stage.wake();
  };

  return {
    ...{ content, layout, displayed, baker, paint, drawn, play },
    wake: stage.wake,
    hurry: switchOf("hurried"),
    setPaused: switchOf("paused"),
    setCovered: switchOf("covered"),
    jump() {
      if (is.closed) return;
      timeline.finish();
      walkers.forEach((walker, seat) => Object.assign(walker, standing(seat)));
      studio.cues.clear();
      scene.operator.cut();
      refresh();
    },
    pointOf(space) {
      const { x, y } = layout.trail.spaces[clamp(space, 1, layout.trail.spaces.length) - 1];
      return { x: (x - camera.left) * camera.zoom, y: (y - SPACE_TOP - camera.top) * camera.zoom };
    },
    close() {
      is.closed = true;
      timeline.finish();
      unsubscribe();
      hide();
      scene.destroy();
      host.worker.close();
      sound.setAmbience(new Map());
    },
  };
}
