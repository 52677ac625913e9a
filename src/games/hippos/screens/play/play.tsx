import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { settings, t } from "../../../../platform";
import { speak } from "../../../../platform/speech";
import { Icon, Screen } from "../../../../ui";
import { Board } from "../board/board";
import type { PondMatch } from "../match";
import { sentenceOf } from "../wording";
import { Call } from "./call";
import { Pads } from "./pads";
import { Scores } from "./scores";
import { createMatchDisplay } from "./match-display";
import { PondWindow } from "./window";
import "./play.css";
import "./hud.css";

/** Why a pond on a server is standing still. */
export type Hold = "paused" | "no-conductor" | "offline";

const HOLD_ICONS: Record<Hold, string> = { paused: "pause", "no-conductor": "person", offline: "cloud" };

/** What a {@link Play} is given. Its children are the button in its corner. */
export interface PlayProps {
  name: string;
  pondMatch: PondMatch;
  hasBoard?: boolean;
  hold?: Hold | null;
  children: ComponentChildren;
}

/** Says why nothing moves. It takes no focus and covers no button, so the conductor keeps their voice. */
export function HoldNotice({ hold }: { hold?: Hold | null }): JSX.Element {
  return (
    <div role="status">
      {hold && (
        <p class="panel pond-notice" data-hold={hold}>
          <Icon name={HOLD_ICONS[hold]} />
          {t(`hippos.hold.${hold}`)}
        </p>
      )}
    </div>
  );
}

/** A match. Every role sees the same pond the same way up: a hippo adds its buttons, and the conductor the board. */
export function Play({ name, pondMatch, hasBoard = false, hold, children }: PlayProps): JSX.Element {
  const display = useMemo(() => createMatchDisplay(pondMatch), [pondMatch]);
  const [frame, said] = [display.status.value, display.said.value];
  useEffect(() => display.run(), [display]);
  useEffect(() => void (said && !hasBoard && settings.peek().earlyReader && speak(sentenceOf(said))), [said]);

  const pads = pondMatch.own.map((edge) => <Pads edge={edge} steering={display.steering} isBesideBoard={hasBoard} />);
  const classes = ["pond-play", hasBoard ? "with-board" : "without-board", settings.value.captions ? "captioned" : ""];
  const isOpen = frame?.phase === "playing" || frame?.phase === "full";
  return (
    <Screen name={name} label={t("mode.hippos")} class={classes.join(" ")}>
      {hasBoard && <Board pondMatch={pondMatch} last={frame?.last ?? null} canLaunch={isOpen && hold !== "paused"} />}
      {frame && <Scores setup={pondMatch.setup} frame={frame} />}
      {frame && <Call frame={frame} said={said} />}
      <div class="pond-middle">
        <PondWindow pondMatch={pondMatch} display={display} hasBoard={hasBoard}>
          <HoldNotice hold={hold} />
          {hasBoard && frame?.phase === "full" && !hold && (
            <p class="panel pond-notice">
              <Icon name="star" /> {t("hippos.bar-full")}
            </p>
          )}
        </PondWindow>
        {hasBoard && pads}
      </div>
      {!hasBoard && pads}
      <div class="pond-corner">{children}</div>
    </Screen>
  );
}
