import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sound, t } from "../../../../platform";
import { useScene } from "../../../../ui/scene/use-scene";
import { type Avatar, type BackgroundId, backgroundKey, type EnemyId, enemyKey } from "../../rules/cast";
import type { BattleCue } from "../../view/scene";
import type { Beat, Standing } from "../../view/script";
import type { OpenBattle } from "./open-battle";
import { useBeat } from "./use-beat";
import { useLayout } from "./use-layout";
import "./battle.css";

/** What a {@link Battle} is given. Give it a `key` for each quest. */
export interface BattleProps extends Standing {
  enemy: EnemyId;
  background: BackgroundId;
  /** One to four avatars. */
  party: readonly Avatar[];
  /** The enemy's health at the start. The smog thins with the share that is left. */
  enemyMost: number;
  /** An empty element that the fighters must fit in. Without one they have the whole container. */
  area?: RefObject<HTMLElement>;
  /** Called once the last blow and the ending have played. The scene then holds its last pose. */
  onEnded?: () => void;
}

/** The battle goes on without its picture after this long. */
const PATIENCE_MS = 8000;

/** The zoom to bake at. It is kept until the scene would look soft, since baking again takes a second or so. */
function useZoom(scale = 0): number {
  const zoom = useRef(0);
  if (scale > zoom.current * 1.2) zoom.current = Math.max(0.5, Math.ceil(scale * 8) / 8);
  return zoom.current;
}

/**
 * The fight, drawn on the stage behind the page, so the screen around it must have no background. It plays the sounds
 * and the music. Each frame, as it is drawn, names the two sides' animations in `data-party` and `data-enemy` of `.battle`.
 */
export function Battle({ enemy, background, party, enemyMost, area, onEnded, ...rest }: BattleProps): JSX.Element {
  const { partyHealth, enemyHealth, active, outcome } = rest;
  const element = useRef<HTMLDivElement>(null);
  const [isReady, setReady] = useState(false);
  const playing = useBeat({ partyHealth, enemyHealth, active, outcome }, isReady, onEnded);
  const layout = useLayout([area, element], party.length);
  const zoom = useZoom(layout?.fit.scale);
  const cue = useRef<BattleCue>();
  cue.current = layout && { ...playing, layout, enemyMost };

  function onDrawn(beat: Beat): void {
    const marks = element.current?.dataset;
    if (!marks || (marks.party === beat.party && marks.enemy === beat.enemy)) return;
    Object.assign(marks, { party: beat.party, enemy: beat.enemy });
  }

  async function open(): Promise<OpenBattle | undefined> {
    if (!layout) return;
    const { openBattle } = await import("./open-battle");
    const opened = await openBattle({ enemy, background, party, cue: () => cue.current!, onDrawn }, zoom);
    // A blow may be under way, so an old scene stays until the new one has every pose.
    if (scene) await opened.posed;
    return opened;
  }

  const { scene, status } = useScene(open, [enemy, background, JSON.stringify(party), zoom], { keepsOld: true });
  useLayoutEffect(() => scene?.refit(), [layout]);
  useEffect(() => scene?.wake(), [playing, enemyMost]);
  useEffect(
    () => void (status === "failed" ? setReady(true) : scene?.posed.then(() => setReady(true))),
    [scene, status],
  );
  useEffect(() => {
    sound.setMusic("quests");
    const timer = setTimeout(setReady, PATIENCE_MS, true);
    return () => clearTimeout(timer);
  }, []);

  const names = { count: party.length, enemy: t(enemyKey(enemy)), background: t(backgroundKey(background)) };
  return <div ref={element} class="battle" role="img" aria-label={t("quests.cast.scene", names)} />;
}
