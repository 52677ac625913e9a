import { Container } from "pixi.js";
import type { Pen, Studio } from "../contract";
import { approach, type Tweens } from "../kit/motion";
import { paintGlow, place } from "../kit/shapes";
import { areaOf, lampOf, ROOM, roomsOf, type LightsWorld } from "./rules/house";

const SHADES = ["coral", "teal", "violet"];

/** A room's model is placed by the middle of its floor, which is this far above the floor's front edge. */
const FLOOR_MIDDLE = 12;

function paintBeam(pen: Pen): void {
  const beam = pen.createLinearGradient(0, 0, 0, 140);
  beam.addColorStop(0, "#FFE94AB0");
  beam.addColorStop(1, "#FFE94A08");
  pen.fillStyle = beam;
  pen.fill(new Path2D("M90 0H130L220 140H0Z"));
}

function paintGloom(pen: Pen): void {
  pen.fillStyle = "#1A1880";
  pen.fillRect(0, 0, ROOM.width, ROOM.height);
}

/** The furnished rooms, and what goes over them: the dark, or a lamp's beam. */
export async function createRooms(
  world: LightsWorld,
  studio: Studio,
  tweens: Tweens,
): Promise<{ furniture: Container; lighting: Container; swing(room: number): void; frame(elapsedMs: number): void }> {
  const { Room } = world.components;
  const looks = await Promise.all(
    roomsOf(world).map((room, slot) =>
      Promise.all([
        studio.bake({ model: `lights-${Room.kind[room]}` }),
        studio.bake({ model: "lights-lamp", colours: { shade: SHADES[slot % SHADES.length] } }),
      ]),
    ),
  );
  const unlit = await studio.bake({ model: "lights-lamp", pose: "off", colours: { shade: "#5A5FB0" } });
  const beam = studio.paint(220, 140, paintBeam, { x: 0.5, y: 0 });
  const gloom = studio.paint(ROOM.width, ROOM.height, paintGloom);
  const halo = paintGlow(studio, "#FFF8C0");
  const [furniture, lighting] = [new Container(), new Container()];
  const rooms = roomsOf(world).map((room, slot) => {
    const [inside, lit] = looks[slot];
    const { x, y, height } = areaOf(slot);
    place(furniture, inside, lampOf(slot).x, y + height - FLOOR_MIDDLE);
    const dark = place(lighting, gloom, x, y);
    const hanging = lighting.addChild(new Container({ x: lampOf(slot).x, y }));
    const light = hanging.addChild(new Container());
    place(light, beam, 0, 30);
    place(light, halo, 0, 40).scale.set(0.55);
    light.alpha = Number(Room.lit[room]);
    return { room, lit, dark, hanging, light, lamp: place(hanging, lit) };
  });

  return {
    furniture,
    lighting,
    swing(swung) {
      for (const { room, hanging } of rooms) {
        if (room === swung)
          tweens.add(
            900,
            (time) => (hanging.rotation = Math.sin(time * 13) * (1 - time) * 0.2),
            (time) => time,
          );
      }
    },
    frame(elapsedMs) {
      for (let at = 0; at < rooms.length; at++) {
        const { room, lit, dark, light, lamp } = rooms[at];
        light.alpha = approach(light.alpha, Number(Room.lit[room]), elapsedMs, 35);
        light.visible = light.alpha > 0.02;
        dark.alpha = (1 - light.alpha) * 0.68;
        dark.visible = dark.alpha > 0.02;
        lamp.texture = Room.lit[room] ? lit : unlit;
      }
    },
  };
}
