import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { fitScene } from "../../../../../minigames/kit/fit";
import type { FramedScene } from "../../../../platform/framed-scene";
import { t } from "../../../../platform/words";
import { Button } from "../../../../ui/kit/button";
import { fitsTall, layOut } from "../../view/layout";
import { choicesOf } from "../../rules/commands";
import type { LevelPlay } from "./use-level";
import type { SpaceView } from "../../view/space";
import { chartInWords, letterOf, planetName } from "../wording";

/** The part of the page through which the level is seen, with the same in words, and a warp's targets over its planets. */
export function Sky({ play: { world, events, hint, run } }: { play: LevelPlay }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  const [scene, setScene] = useState<FramedScene<SpaceView> | "loading" | "failed">("loading");
  const isTall = size && fitsTall(world.level, size);
  const layout = useMemo(() => layOut(world.level, isTall ?? false), [isTall]);
  const fit = size && fitScene(layout, { x: 0, y: 0, ...size });

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    watcher.observe(frame.current!);
    return () => watcher.disconnect();
  }, []);

  useEffect(() => {
    if (!size) return;
    const element = frame.current!;
    let isWanted = true;
    const opening = import("../../view/scene").then(({ openSpace }) => openSpace(world, layout, element));
    opening.then(
      (opened) => isWanted && setScene(opened),
      () => setScene("failed"),
    );
    return () => {
      isWanted = false;
      setScene("loading");
      opening.then((opened) => opened.close()).catch(() => {});
    };
  }, [layout]);

  useLayoutEffect(() => {
    if (typeof scene === "string") return;
    scene.view.show(events);
    scene.wake();
  }, [scene, events]);

  const targets = choicesOf(world).filter((choice) => typeof choice === "number");
  const hinted = hint?.type === "choose" ? hint.choice : undefined;
  return (
    <div ref={frame} class="routes-sky" data-sky={typeof scene === "string" ? scene : "ready"}>
      {typeof scene === "string" && <p class="panel">{t(scene === "failed" ? "kit.load-failed" : "kit.loading")}</p>}
      <section class="unseen" aria-label={t("routes.chart")}>
        <ul>
          {chartInWords(world).map((line) => (
            <li>{line}</li>
          ))}
        </ul>
      </section>
      {fit &&
        targets.map((choice, index) => (
          <Button
            class={`warp-target ${hinted === choice ? "hinted" : ""}`}
            style={{
              left: fit.x + layout.points[choice].x * fit.scale,
              top: fit.y + layout.points[choice].y * fit.scale,
              "--size": `${120 * fit.scale}px`,
            }}
            label={planetName(world, choice)}
            shortcut={`${index + 1}`}
            autoFocus={hinted === undefined ? index === 0 : hinted === choice}
            onPress={() => run({ type: "choose", choice })}
          >
            <b>{letterOf(choice)}</b>
          </Button>
        ))}
    </div>
  );
}
