import type { JSX } from "preact";
import type { Player } from "../../../systems/standing";
import { t } from "../../platform";
import { Named, Portrait } from "../kit";
import { nameOf } from "../names";

/** The one of several players whose minigame it is. */
export type Whose = Pick<Player, "name" | "character">;

/** Who plays a round. */
export interface Contestant {
  /** The id of the player's character. */
  character: string;
  /** The pompoms in the player's Lung Cup. Practice has none. */
  cup?: number;
  /** Who is playing, where several take turns. */
  player?: Whose;
  /** What the character's know-how multiplies a reward by. */
  boost?: number;
}

/** Says whose turn it is, for reading aloud. */
export function turnOf(player: Whose): string {
  return t("minigame.turn", { name: nameOf(player) });
}

/** Shows whose turn it is, by name and by face. */
export function TurnBadge({ player }: { player: Whose }): JSX.Element {
  return (
    <p class="minigame-turn">
      <Portrait character={player.character} size={32} />
      <span>
        <Named text={turnOf(player)} name={player.name} />
      </span>
    </p>
  );
}
