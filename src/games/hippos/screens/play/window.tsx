import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { fitScene, toScene } from "../../../../../minigames/kit/fit";
import { openFramedScene } from "../../../../platform/framed-scene";
import { highContrast } from "../../../../platform/settings";
import { t } from "../../../../platform/words";
import { Button } from "../../../../ui/kit/button";
import { isSwitchClick } from "../switch";
import type { Table } from "../../view/table";
import { createPondView, FOCUS } from "../../view/pond";
import type { Session } from "./session";

/** The part of the page through which the pond is seen and swiped. Its children lie over the water. */
export function PondWindow(props: {
  table: Table;
  session: Session;
  hasBoard: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { table, session, hasBoard } = props;
  const frame = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<"loading" | "ready" | "failed">("loading");
  const [tries, setTries] = useState(0);
  const isPlain = highContrast.value;

  useEffect(() => {
    let isWanted = true;
    const opening = openFramedScene({
      frame: frame.current!,
      focus: FOCUS,
      isResting: session.isResting,
      hero: "hippo",
      seed: "pond",
      create: (studio) => createPondView(studio, table, { isPlain, hasMeadow: !hasBoard }),
    });
    opening.then(
      (scene) => isWanted && ((session.scene = scene), setState("ready")),
      () => setState("failed"),
    );
    return () => {
      isWanted = false;
      session.scene = undefined;
      opening.then((scene) => scene.close()).catch(() => {});
    };
  }, [session, isPlain, tries]);

  const pointOf = ({ clientX, clientY }: PointerEvent) =>
    toScene(fitScene({ focus: FOCUS }, frame.current!.getBoundingClientRect()), clientX, clientY);
  const lift = ({ pointerId }: PointerEvent) => session.steering.release(`${pointerId}`);
  function land(event: PointerEvent): void {
    if (table.own.length === 0 || event.target !== frame.current || (hasBoard && isSwitchClick(event))) return;
    event.preventDefault();
    frame.current!.setPointerCapture(event.pointerId);
    session.steering.touch(`${event.pointerId}`, pointOf(event));
  }

  return (
    <div
      ref={frame}
      class="pond-window"
      data-pond={state}
      onPointerDown={land}
      onPointerMove={(event) => session.steering.drag(`${event.pointerId}`, pointOf(event))}
      onPointerUp={lift}
      onPointerCancel={lift}
    >
      {state === "loading" && <p class="panel pond-notice">{t("kit.loading")}</p>}
      {state === "failed" && <Button onPress={() => setTries(tries + 1)}>{t("kit.retry")}</Button>}
      {props.children}
    </div>
  );
}
