import type { JSX } from "preact";
import { t } from "../../../../platform/words";
import type { Session } from "../game/session";
import { Button } from "../../../../ui/kit/button";
import { Die } from "./die";

/** The die and its button. A press on either rolls, and only while the roll is a person's to make. */
export function Roller({ session: { table, send } }: { session: Session }): JSX.Element {
  const open = table.open.value;
  const canRoll = open?.prompt.type === "roll";
  const roll = () => void (canRoll && send({ type: "roll" }));
  return (
    <div class={`roller ${canRoll ? "ready" : ""}`}>
      <div class="die-disc" aria-hidden="true" onClick={roll}>
        <Die {...table.die.value} />
      </div>
      <Button key={open?.serial} primary autoFocus disabled={!canRoll} onPress={roll}>
        {t("hud.roll")}
      </Button>
    </div>
  );
}
