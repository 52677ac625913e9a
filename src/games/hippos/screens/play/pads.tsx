import type { JSX } from "preact";
import { t } from "../../../../platform";
import { Icon } from "../../../../ui";
import { HIPPO_COLOURS, HippoFace } from "../pond-page";
import { isLevel, type Edge } from "../../rules/edges";
import { isSwitchClick } from "../switch";
import { hippoName } from "../wording";
import type { Way } from "./key-moves";
import type { Steering } from "./steering";

/** What {@link Pads} is given. Beside a board they are left out of the tab order and a switch's scan, which are the conductor's. */
export interface PadsProps {
  edge: Edge;
  steering: Steering;
  isBesideBoard: boolean;
}

/** Two large buttons that slide a hippo: a little way for a press, and on for as long as one is held. */
export function Pads({ edge, steering, isBesideBoard }: PadsProps): JSX.Element {
  const Pad = (isBesideBoard ? "span" : "button") as "button";
  function pad(way: Way, direction: string, icon: string): JSX.Element {
    const lift = ({ pointerId }: PointerEvent) => steering.release(`${pointerId}`);
    function land(event: JSX.TargetedPointerEvent<HTMLElement>): void {
      if (isBesideBoard && isSwitchClick(event)) return;
      // Or the one-switch setting would take this for the conductor's switch.
      event.preventDefault();
      event.currentTarget.setPointerCapture(event.pointerId);
      steering.hold(`${event.pointerId}`, edge, way);
    }
    return (
      <Pad
        role="button"
        class="button pond-pad"
        aria-label={t(`hippos.slide.${direction}`, { hippo: hippoName(edge) })}
        onPointerDown={land}
        onPointerUp={lift}
        onPointerCancel={lift}
        onContextMenu={(event) => event.preventDefault()}
        onClick={({ detail }) => detail === 0 && (steering.hold("click", edge, way), steering.release("click"))}
      >
        <Icon name={icon} />
      </Pad>
    );
  }
  return (
    <div class={`pond-pads ${edge}`} style={{ "--hippo": HIPPO_COLOURS[edge] }}>
      {isLevel(edge) ? pad(-1, "left", "back") : pad(-1, "up", "up")}
      <HippoFace edge={edge} />
      {isLevel(edge) ? pad(1, "right", "next") : pad(1, "down", "down")}
    </div>
  );
}
