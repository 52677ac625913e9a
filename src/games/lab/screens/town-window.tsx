import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { sound } from "../../../platform";
import { SceneWindow } from "../../../ui/scene/scene-window";
import { useScene } from "../../../ui/scene/use-scene";
import { isSolved, shareOf, type LabWorld } from "../rules/world";

function ambienceOf(world: LabWorld): Map<string, number> {
  return new Map([
    ["traffic", shareOf(world, "traffic")],
    ["factory", shareOf(world, "industry")],
    ["fire", shareOf(world, "wildfire")],
    ["wind", shareOf(world, "wind")],
    ["water", shareOf(world, "rain")],
  ]);
}

/** The part of the page through which the town is seen and heard. The lab works on without it if it fails to load. */
export function TownWindow({ world, move }: { world: LabWorld; move: unknown }): JSX.Element {
  const mount = useScene((frame) => import("../view/town").then(({ openTown }) => openTown(frame, world)), []);
  const town = mount.scene;
  const solved = isSolved(world);

  useEffect(() => {
    town?.glideTo(world);
    sound.setAmbience(ambienceOf(world));
  }, [town, world, move]);
  useEffect(() => () => sound.setAmbience(new Map()), []);
  useEffect(() => void (solved && town?.celebrate()), [solved]);

  return <SceneWindow mount={mount} name="town" class="town-window" />;
}
