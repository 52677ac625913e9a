import type { Point } from "../layout/geometry";
import { lookOf, paintFace, paintPlate } from "../space-look";
import { type Actor, type Picture, progressOf, type Studio } from "../studio";
import type { Kit } from "./nearby";

const FACE = { width: 56, height: 50, originX: 28, originY: 42 };
const PLATE = { width: 104, height: 42, originX: 54, originY: 21 };
const PLATE_DROP = 27;
const READABLE_ZOOM = 0.89;
const DIP_PX = 4;

/** A space with its icon and number. It dips under a hop, and springs when it changes. */
export function castSpace(studio: Studio, { x, y, space }: Point & { space: number }, kit: Kit): Actor {
  const { displayed, cues, timeline } = studio;
  const [body, face, plate] = [kit.sprite("spaces"), kit.sprite("spaces"), kit.sprite("plates")];
  const key = `space ${space}`;
  const bare = kit.paint(PLATE, (pen) => paintPlate(pen, space));
  const isHere = (token: { space: number }): boolean => token.space === space;
  let [spot, badged] = [displayed.spots.get(space), bare];
  let shape: Picture;

  function dress(): void {
    const look = lookOf(studio, space);
    spot = displayed.spots.get(space);
    shape = studio.picture(look.shot);
    face.texture = kit.paint(FACE, (pen) => paintFace(pen, look));
    badged = kit.paint(PLATE, (pen) => paintPlate(pen, space, look));
  }

  dress();
  return () => {
    if (spot !== displayed.spots.get(space)) dress();
    const cue = cues.get(key);
    const isChanging = cue?.kind === "change";
    const swell = Math.sin(progressOf(studio, cue, isChanging ? 520 : 200) * Math.PI) * timeline.lively;
    const top = y + (isChanging ? -26 : DIP_PX) * swell;
    const isTaken = displayed.players.some(isHere);
    body.texture = shape.texture;
    body.position.set(x, top);
    body.scale.set(isChanging ? 1 + 0.25 * swell : 1);
    face.position.set(x, top);
    face.scale.copyFrom(body.scale);
    face.alpha = timeline.ease(face.alpha, isTaken ? 0 : 1, 260);
    plate.texture = isTaken ? badged : bare;
    // Numbers stay readable however far the camera stands back.
    plate.scale.set(Math.max(1, READABLE_ZOOM / studio.camera.zoom));
    plate.position.set(x, y + PLATE_DROP + (plate.scale.y - 1) * 14);
  };
}
