import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardView } from "../../../../../systems/board/board-view";
import type { Camera } from "../../../../../systems/board/camera";
import { type OpenBoard, openBoard } from "../../../../../systems/board/open-board";
import { reducedMotion } from "../../../../platform/settings";
import type { GameSession } from "../session/game-session";
import { openHost, takeRehearsal } from "./host";
import { Overview } from "./overview";
import { type Outlook, Signs } from "./signs";
import "./board.css";

/** The match to draw. `onView` is called once its first screen is fully drawn, and `onFail` if it cannot be. */
export interface BoardWorldProps {
  session: GameSession;
  onView(view: BoardView): void;
  onFail(): void;
}

/** The signs are rendered afresh only when the camera has moved this far. In between, their layer slides. */
const OUTLOOK_STEP = 400;

/** The board's world on the stage, and the HTML that belongs to the map: its signs and the overview. */
export function BoardWorld(props: BoardWorldProps): JSX.Element {
  const { world, displayed } = props.session;
  const latest = useRef(props);
  const layer = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<OpenBoard>();
  const [isOverview, setOverview] = useState(false);
  const [outlook, setOutlook] = useState<Outlook>();
  latest.current = props;

  useLayoutEffect(() => {
    let opened: OpenBoard | undefined;
    let isWanted = true;
    const seen = { left: NaN, step: NaN, width: NaN, top: NaN, zoom: NaN };

    function onCamera(left: number, { zoom, top, width, hudTop }: Camera): void {
      const step = Math.floor(left / OUTLOOK_STEP);
      const isReframed = zoom !== seen.zoom || top !== seen.top || width !== seen.width;
      if (left === seen.left && !isReframed) return;
      if (layer.current) layer.current.style.translate = `${-left * zoom}px`;
      if (isReframed || step !== seen.step) {
        setOutlook({ zoom, top, hudTop, west: (step - 1) * OUTLOOK_STEP, east: (step + 2) * OUTLOOK_STEP + width });
      }
      Object.assign(seen, { left, step, width, top, zoom });
    }

    async function open(): Promise<void> {
      const host = await openHost(world);
      if (!isWanted) return;
      opened = openBoard(world, {
        ...host,
        ...takeRehearsal(world),
        onCamera,
        displayed,
      });
      const { play, hurry, jump, setPaused, pointOf, setCovered, drawn } = opened;
      await drawn;
      if (!isWanted) return;
      setBoard(opened);
      const showOverview = (on: boolean): void => {
        setCovered(on);
        setOverview(on);
      };
      latest.current.onView({ play, hurry, jump, setPaused, pointOf, setOverview: showOverview });
    }

    open().catch((error: unknown) => {
      if (!isWanted) return;
      console.warn(error);
      latest.current.onFail();
    });
    const wake = (): void => opened?.wake();
    const stopWatching = effect(() => void (reducedMotion.value || wake()));
    document.addEventListener("visibilitychange", wake);
    return () => {
      isWanted = false;
      stopWatching();
      document.removeEventListener("visibilitychange", wake);
      opened?.close();
      setBoard(undefined);
      setOverview(false);
    };
  }, [world]);

  return (
    <div class="world" data-drawn={board && ""}>
      <div class="world-layer" ref={layer} hidden={isOverview}>
        {board && outlook && <Signs board={board} outlook={outlook} displayed={displayed.value} />}
      </div>
      {board && isOverview && <Overview board={board} displayed={displayed.value} />}
    </div>
  );
}
