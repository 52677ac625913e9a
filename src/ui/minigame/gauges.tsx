import type { JSX } from "preact";
import type { Meter } from "../../../minigames/contract";
import { t } from "../../platform/words";
import { Icon } from "../kit/icon";
import { Lungs } from "../kit/lungs";
import { Portrait } from "../kit/portrait";
import "./gauges.css";
import { say } from "./lines";
import type { Readout } from "./readout";

function Bar({ meter, character }: { meter: Meter; character: string }): JSX.Element {
  const { value, most, marks = [], harmful } = meter;
  const along = (amount: number) => `${Math.min(1, Math.max(0, amount / most)) * 100}%`;
  const stateOf = (at: number) => (value < at ? "" : "reached");
  return (
    <div class={`minigame-meter ${harmful ? "harmful" : ""}`}>
      <div class="minigame-bar" aria-hidden="true">
        <div style={{ width: along(value) }} />
        {marks.map(({ at }) => (
          <i key={at} class={stateOf(at)} style={{ left: along(at) }}>
            <Icon name={harmful ? "smoke" : at === most ? "flag" : "star"} />
          </i>
        ))}
        <span style={{ left: along(value) }}>
          <Portrait character={character} size={40} />
        </span>
      </div>
      <ul>
        {marks.map(({ at, label }) => (
          <li key={at} class={stateOf(at)}>
            <Icon name={harmful ? "smoke" : value >= at ? "check" : at === most ? "flag" : "star"} />
            {say(label)}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The game's name or what to do now, and how the player is doing. */
export function Score({
  name,
  readout,
  character,
}: {
  name: string;
  readout: Readout;
  character: string;
}): JSX.Element {
  const [meter, prompt] = [readout.meter.value, readout.prompt.value];
  return (
    <div class="panel minigame-score">
      <h1 class={prompt ? "unseen" : ""}>{name}</h1>
      {prompt && <b class="minigame-prompt">{say(prompt)}</b>}
      {meter && <b class="minigame-count">{say(meter.label)}</b>}
      {meter && <Bar meter={meter} character={character} />}
    </div>
  );
}

/** A ring that empties as the seconds go. */
export function Timer({ seconds, total }: { seconds: number; total: number }): JSX.Element {
  const label = t("minigame.seconds-left", { count: seconds });
  return (
    <div
      class="panel minigame-timer"
      role="timer"
      aria-label={label}
      style={{ "--left": `${(seconds / total) * 100}%` }}
    >
      <div>
        <b>{seconds}</b>
        <span>{t("minigame.seconds")}</span>
      </div>
    </div>
  );
}

/** The player's Lung Cup, as a reminder of what the game is for. */
export function Cup({ count }: { count: number }): JSX.Element {
  return (
    <div class="panel minigame-cup">
      <Lungs count={count} />
      <p>
        {t("minigame.cup")} <b>{count}</b>
      </p>
    </div>
  );
}
