import type { JSX, RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { sound } from "../../../platform/sound";
import { t } from "../../../platform/words";
import { type Avatar, type BackgroundId, backgroundKey, type EnemyId, enemyKey } from "../cast";
import { createDirector, type Director } from "./director";
import { restingBeat, type Standing } from "./script";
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

/**
 * The fight, drawn on the stage behind the page, so the screen around it must have no background. It plays the sounds
 * and the music. `data-party` and `data-enemy` on `.battle` name the animation that each side is drawn in.
 */
export function Battle(props: BattleProps): JSX.Element {
  const { enemy, background, party, partyHealth, enemyHealth, active, outcome } = props;
  const standing = { partyHealth, enemyHealth, active, outcome };
  const latest = useRef(props);
  latest.current = props;
  const director = useRef<Director>();
  const [beat, setBeat] = useState(() => restingBeat(standing));

  useEffect(() => {
    sound.setMusic("quests");
    director.current = createDirector(standing, {
      show(next) {
        if (next.sound) sound.play(next.sound);
        setBeat(next);
      },
      ended: () => latest.current.onEnded?.(),
      wait(durationMs, then) {
        const timer = setTimeout(then, durationMs);
        return () => clearTimeout(timer);
      },
    });
    return director.current.stop;
  }, []);
  useEffect(() => director.current?.follow(standing), [partyHealth, enemyHealth, active, outcome]);

  const names = { count: party.length, enemy: t(enemyKey(enemy)), background: t(backgroundKey(background)) };
  const label = t("quests.cast.scene", names);
  return <div class="battle" role="img" aria-label={label} data-party={beat.party} data-enemy={beat.enemy} />;
}
