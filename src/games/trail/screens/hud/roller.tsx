import type { JSX } from "preact";
import { t } from "../../../../platform";
import type { GameSession } from "../session/game-session";
import { Button } from "../../../../ui";
import { Die } from "./die";

/** The die and its button. A press on either rolls, and only while the roll is a person's to make. */
export function Roller({ session }: { session: GameSession }): JSX.Element {
  const open = session.open.value;
  const canRoll = open?.prompt.type === "roll";
  const roll = () => void (canRoll && session.send({ type: "roll" }));
  return (
    <div class={`roller ${canRoll ? "ready" : ""}`}>
      <div class="die-disc" aria-hidden="true" onClick={roll}>
        <Die {...session.die.value} />
      </div>
      <Button key={open?.serial} primary autoFocus disabled={!canRoll} onPress={roll}>
        {t("hud.roll")}
      </Button>
    </div>
  );
}
