import { Container, type Texture } from "pixi.js";
import { pick } from "../../../../../../components/random";
import type { Pen, Point, Studio } from "../../../../../../minigames/contract";
import { thereAndBack } from "../../../../../../minigames/kit/motion";
import { createParticles } from "../../../../../../minigames/kit/particles";
import { CENTRE, paintIcon, place } from "../../../../../../minigames/kit/shapes";
import { DEGREE } from "../../../../../../systems/render/bake/space";
import type { Avatar } from "../../../cast";
import { AVATAR_ROOM, type Layout } from "../layout";
import type { Rig } from "../rigs";
import type { Beat } from "../script";
import { during, RELEASE, WASHED } from "../stances";

/** All that flies between the two sides. With reduced motion there is none of it. */
export interface Blows {
  root: Container;
  /** Sends off what is due since the last frame. */
  frame(layout: Layout, beat: Beat, progress: number, elapsedMs: number): void;
}

const shifted = (at: Point, x: number, y: number): Point => ({ x: at.x + x, y: at.y + y });

function paintOrb(studio: Studio): Texture {
  const draw = (pen: Pen): void => {
    const glow = pen.createRadialGradient(50, 50, 0, 50, 50, 50);
    glow.addColorStop(0.3, "#FFFFFF");
    glow.addColorStop(0.52, "#B5F6FF");
    glow.addColorStop(0.6, "#2CC8E8");
    glow.addColorStop(0.64, "#FFFFFFE0");
    glow.addColorStop(1, "#7FF0FF00");
    pen.fillStyle = glow;
    pen.fillRect(0, 0, 100, 100);
    pen.strokeStyle = "#1668D4";
    pen.lineWidth = 4.5;
    pen.stroke(new Path2D("M40 41L31 50L40 59M60 41L69 50L60 59M53 39L47 61"));
  };
  return studio.paint(100, 100, draw, CENTRE);
}

async function bakeTrails(studio: Studio): Promise<Record<Avatar["tool"], Texture[]>> {
  const icons = (name: string, ...colours: string[]) => colours.map((colour) => paintIcon(studio, name, 28, colour));
  const sizes = (model: string) => Promise.all([0.8, 1.3].map((scale) => studio.bake({ model, scale })));
  return {
    pinwheel: await sizes("quests-swirl"),
    "leaf-staff": icons("leaf", "#86D957", "#12A150"),
    "bubble-wand": await sizes("quests-bubble"),
    tablet: icons("bolt", "#FFE14D", "#4FE8FF"),
  };
}

/** Makes the party's gusts of clean air, and the enemy's smoke. */
export async function createBlows(studio: Studio, rig: Rig, party: readonly Avatar[]): Promise<Blows> {
  const puffs = (scale: number, ...colours: string[]) =>
    Promise.all(colours.map((smoke) => studio.bake({ model: "quests-puff", scale, colours: { smoke } })));
  const [smog, wisps, steam, trails, impact] = await Promise.all([
    puffs(0.9, "#6A5C88", "#8E7BAE", "#544870"),
    puffs(0.36, "#6A5C88", "#8E7BAE"),
    puffs(1.4, "#FFFFFF", "#DFF6FF"),
    bakeTrails(studio),
    studio.bake({ model: "quests-impact" }),
  ]);
  const particles = createParticles(studio);
  const root = new Container({ children: [particles.root] });
  const orb = place(root, paintOrb(studio));
  let last = { beat: undefined as Beat | undefined, progress: 0 };
  let clockMs = 0;

  function frame({ seats, enemy, focus }: Layout, beat: Beat, progress: number, elapsedMs: number): void {
    const from = beat === last.beat ? last.progress : -1;
    const passes = (mark: number) => beat.durationMs > 0 && from < mark && progress >= mark;
    const every = (periodMs: number) => (clockMs % periodMs) + elapsedMs >= periodMs;
    // Everybody may have left, and the ending must still play.
    const seat = beat.active ?? 0;
    const thrower = seats[seat] ?? { x: focus.x, y: 0 };
    const trail = trails[party[seat]?.tool ?? "pinwheel"];
    const chest = shifted(enemy, -36, -96);

    orb.visible = beat.party === "attack" && progress >= RELEASE && !studio.isStill();
    if (orb.visible) {
      const start = shifted(thrower, 96, -104);
      const way = during(progress, RELEASE, 1) ** 1.5;
      orb.position.set(
        start.x + (chest.x - start.x) * way,
        start.y + (chest.y - start.y) * way - 44 * thereAndBack(way),
      );
      orb.scale.set(0.6 + 0.6 * way);
      if (every(30)) particles.burst(orb, { textures: trail, count: 1, speed: 110, spin: 1, grow: 0.4, lifeMs: 520 });
    }
    if (beat.enemy === "hurt" && passes(0)) {
      particles.burst(chest, { textures: smog, count: 9, speed: 400, angle: -35, spread: 150, grow: 0.4, lifeMs: 750 });
      particles.burst(chest, { textures: trail, count: 10, speed: 520, spin: 1.5, gravity: 300, lifeMs: 700 });
      particles.burst(chest, { textures: [impact], count: 1, speed: 0, grow: 1.6, lifeMs: 260 });
    }
    if (beat.enemy === "attack" && progress >= RELEASE && progress < 0.86 && every(30)) {
      const mouth = shifted(enemy, rig.mouth.x - 40, rig.mouth.y);
      const [x, y] = [focus.x + AVATAR_ROOM - mouth.x, -60 - mouth.y];
      const flight = { speed: Math.hypot(x, y) * 2.1, angle: Math.atan2(y, x) / DEGREE, lifeMs: 640 };
      particles.burst(mouth, { textures: smog, count: 2, spread: 16, spin: 0.5, grow: 1.9, ...flight });
    }
    if (beat.party === "hurt" && passes(0)) {
      for (const at of seats) particles.burst(shifted(at, 0, -50), { textures: wisps, count: 7, speed: 170, grow: 2 });
    }
    if (beat.enemy === "defeat" && passes(WASHED - 0.03)) {
      particles.burst(shifted(enemy, 0, -90), { textures: steam, count: 18, speed: 300, grow: 1.5, lifeMs: 800 });
      particles.confetti({ x: 0, y: -60 });
    }
    if (beat.enemy === "idle" && every(900 / rig.vents.length)) {
      const vent = pick(studio.random, rig.vents);
      const rising = { speed: 42, angle: -72, spread: 24, grow: 2.6, lifeMs: 1900 };
      particles.burst(shifted(enemy, vent.x, vent.y), { textures: wisps, count: 1, ...rising });
    }
    particles.root.visible = !studio.isStill();
    particles.frame(elapsedMs);
    last = { beat, progress };
    clockMs += elapsedMs;
  }

  return { root, frame };
}
