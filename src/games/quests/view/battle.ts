import { addSystems, type Scene } from "../../../../systems/render";
import type { Avatar, BackgroundId, EnemyId } from "../rules/cast";
import { backdropSystem, isChanging, sheetSystem, spawnBackdrop } from "./backdrop";
import { impactSystem, orbSystem, smokeSystem, spawnBlows } from "./blows";
import { enemySystem, limbSystem, spawnEnemy } from "./enemy";
import { ENEMY_BODIES } from "./enemy-bodies";
import { partySystem, spawnParty } from "./party";
import type { BattleCue, BattleMoment, BattleScene } from "./scene";
import type { Beat } from "./script";

/** Between blows a child is typing, so frames are drawn only this often, and half as often on a device that is behind. */
const IDLE_FRAME_MS = 60;

/** Who fights and where, and the page that the fight is shown for. */
export interface BattleOptions {
  enemy: EnemyId;
  background: BackgroundId;
  party: readonly Avatar[];
  cue(): BattleCue;
  /** Told in each frame. */
  onDrawn(beat: Beat): void;
}

/** Takes the page's cue. A beat is timed from when the page began it, so a late or a new scene joins it part-way. */
function follow(battle: BattleScene, cue: BattleCue): void {
  const { beat, sinceMs } = cue;
  battle.lastProgress = beat === battle.beat ? battle.progress : -1;
  battle.life = battle.isStill() ? 0 : 1;
  battle.progress = battle.life && beat.durationMs ? Math.min(1, (performance.now() - sinceMs) / beat.durationMs) : 1;
  Object.assign(battle, cue);
}

/** Fills a scene with a battle, with each fighter baked at rest. */
export function buildBattle<S extends Scene>(scene: S, options: BattleOptions): S & BattleMoment {
  const { enemy, background, party, cue, onDrawn } = options;
  const battle = Object.assign(scene, cue(), { progress: -1, lastProgress: -1, life: 1 });
  const backdrop = spawnBackdrop(battle, background);
  spawnEnemy(battle, enemy);
  spawnParty(battle, party);
  spawnBlows(battle, ENEMY_BODIES[enemy], party);

  function cueSystem(): void {
    follow(battle, cue());
    onDrawn(battle.beat);
  }
  addSystems(
    battle,
    cueSystem,
    backdropSystem,
    sheetSystem,
    enemySystem,
    limbSystem,
    partySystem,
    orbSystem,
    impactSystem,
    smokeSystem,
  );
  battle.needsFrames = () => !battle.isStill() || isChanging(battle, backdrop);
  battle.frameGapMs = () =>
    battle.progress < 1 || isChanging(battle, backdrop) ? 0 : IDLE_FRAME_MS * (battle.isThrifty() ? 2 : 1);
  return battle;
}
