import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { fitScene, toScene } from "../../../../../systems/render/fit";
import { highContrast } from "../../../../platform";
import { framed, openScene } from "../../../../ui/scene/open-scene";
import { SceneWindow } from "../../../../ui/scene/scene-window";
import { useScene } from "../../../../ui/scene/use-scene";
import { isSwitchClick } from "../switch";
import type { PondMatch } from "../match";
import { buildPond, FOCUS } from "../../view/pond";
import type { MatchDisplay } from "./match-display";

/** The part of the page through which the pond is seen and swiped. Its children lie over the water. */
export function PondWindow(props: {
  pondMatch: PondMatch;
  display: MatchDisplay;
  hasBoard: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { pondMatch, display, hasBoard } = props;
  const isPlain = highContrast.value;
  const open = (frame: HTMLElement) =>
    openScene({ seed: "pond", ...framed(frame, FOCUS) }, (scene) => {
      scene.needsFrames = () => !scene.isStill() && !display.isResting();
      return buildPond(scene, pondMatch.setup, pondMatch.own, { isPlain, hasMeadow: !hasBoard });
    });
  const mount = useScene(open, [display, isPlain]);
  const { frame, scene } = mount;
  useLayoutEffect(() => void (display.scene = scene), [scene]);

  const pointOf = ({ clientX, clientY }: PointerEvent) =>
    toScene(fitScene({ focus: FOCUS }, frame.current!.getBoundingClientRect()), clientX, clientY);
  const lift = ({ pointerId }: PointerEvent) => display.steering.release(`${pointerId}`);
  function land(event: PointerEvent): void {
    if (pondMatch.own.length === 0 || event.target !== frame.current || (hasBoard && isSwitchClick(event))) return;
    event.preventDefault();
    frame.current!.setPointerCapture(event.pointerId);
    display.steering.touch(`${event.pointerId}`, pointOf(event));
  }

  return (
    <SceneWindow
      mount={mount}
      name="pond"
      class="pond-window"
      onPointerDown={land}
      onPointerMove={(event) => display.steering.drag(`${event.pointerId}`, pointOf(event))}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {props.children}
    </SceneWindow>
  );
}
