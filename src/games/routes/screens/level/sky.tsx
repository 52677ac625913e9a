import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Size } from "../../../../../systems/render";
import { fitScene } from "../../../../../systems/render/fit";
import { highContrast, settings, t } from "../../../../platform";
import { Button } from "../../../../ui";
import { framed, openScene } from "../../../../ui/scene/open-scene";
import { SceneWindow } from "../../../../ui/scene/scene-window";
import { useScene } from "../../../../ui/scene/use-scene";
import { fitsTall, layOut } from "../../view/layout";
import { choicesOf } from "../../rules/commands";
import { buildSpace, showSpace } from "../../view/space";
import { chartInWords, letterOf, planetName } from "../wording";
import type { LevelPlay } from "./use-level";

/** The part of the page through which the level is seen, with the same in words, and a warp's targets over its planets. */
export function Sky({ play: { world, events, hint, run } }: { play: LevelPlay }): JSX.Element {
  const [size, setSize] = useState<Size>();
  const isTall = size && fitsTall(world.level, size);
  const layout = useMemo(() => layOut(world.level, isTall ?? false), [isTall]);
  const fit = size && fitScene(layout, { x: 0, y: 0, ...size });

  function open(frame: HTMLElement) {
    const { id: seed, coach = false } = world.level;
    const options = { world, layout, isPlain: highContrast.peek(), showsPath: coach || settings.peek().relaxed };
    return size && openScene({ seed, ...framed(frame, layout.focus) }, (scene) => buildSpace(scene, options));
  }
  const mount = useScene(open, [layout]);
  useLayoutEffect(() => mount.scene && showSpace(mount.scene, events), [mount.scene, events]);

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) =>
      setSize({ width: contentRect.width, height: contentRect.height }),
    );
    watcher.observe(mount.frame.current!);
    return () => watcher.disconnect();
  }, []);

  const targets = choicesOf(world).filter((choice) => typeof choice === "number");
  const hinted = hint?.type === "choose" ? hint.choice : undefined;
  return (
    <SceneWindow mount={mount} name="sky" class="routes-sky">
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
    </SceneWindow>
  );
}
