import type { JSX } from "preact";
import { t } from "../../../../platform";
import type { Toast } from "../session/game-session";
import { Icon, Named } from "../../../../ui";

/** What has just happened, in a line or two. A screen reader has already heard them from the announcer. */
export function Toasts({ toasts }: { toasts: readonly Toast[] }): JSX.Element {
  return (
    <>
      {toasts.map(({ serial, text, name, icon, tone }) => (
        <p key={serial} class={`panel toast ${tone}`} aria-hidden="true">
          <Icon name={icon} />
          <span>
            {tone === "juice" && <b>{t("hud.juice")}</b>}
            <Named text={text} name={name} />
          </span>
        </p>
      ))}
    </>
  );
}
