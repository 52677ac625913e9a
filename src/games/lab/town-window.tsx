import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../platform/sound";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { isSolved, shareOf, type LabWorld } from "./rules";
import type { TownScene } from "./scene";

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
  const frame = useRef<HTMLDivElement>(null);
  const [scene, setScene] = useState<TownScene | "loading" | "failed">("loading");
  const [retries, setRetries] = useState(0);
  const town = typeof scene === "object" ? scene : undefined;
  const solved = isSolved(world);

  useEffect(() => {
    const element = frame.current!;
    const opening = import("./scene").then(({ openTown }) => openTown(world, element));
    setScene("loading");
    opening.then(setScene, () => setScene("failed"));
    return () => {
      sound.setAmbience(new Map());
      opening.then((opened) => opened.close()).catch(() => {});
    };
  }, [retries]);

  useEffect(() => {
    town?.show(world);
    sound.setAmbience(ambienceOf(world));
  }, [town, world, move]);

  useEffect(() => void (solved && town?.celebrate()), [solved]);

  return (
    <div ref={frame} class="town-window" data-town={town ? "ready" : scene}>
      {!town && (
        <p class="panel">
          {t(scene === "failed" ? "kit.load-failed" : "kit.loading")}{" "}
          {scene === "failed" && (
            <Button class="small" onPress={() => setRetries(retries + 1)}>
              {t("kit.retry")}
            </Button>
          )}
        </p>
      )}
    </div>
  );
}
