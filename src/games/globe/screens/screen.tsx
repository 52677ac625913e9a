import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Country } from "../../../../content/schema/country";
import { sound, t } from "../../../platform";
import { Backdrop, Button, Screen, useStep } from "../../../ui";
import { Confetti } from "../../../ui/kit/confetti";
import { ModeHeader } from "../../../ui/kit/mode-header";
import { MuteButton } from "../../../ui/kit/mute-button";
import { SettingsDialog } from "../../../ui/settings/settings";
import { Clues } from "./clues";
import { Discovery } from "./discovery";
import { Globe } from "./globe";
import { Passport } from "./passport";
import type { Saved } from "./saved";
import "./screen.css";
import { useJourney, type JourneyPlay } from "./use-journey";
import { Completion, Welcome } from "./welcome";

/** What stands beside the globe: the screen's name, the panel, and the country that the globe shows. */
interface Panel {
  name: string;
  panel: JSX.Element;
  shown?: Country;
  isCheering?: boolean;
}

const dealtOf = ({ countries, journey }: JourneyPlay): number =>
  countries.filter(({ id }) => journey.dealt.includes(id)).length;

function panelOf(play: JourneyPlay): Panel {
  const { countries, journey, spin, badges, outcome, run } = play;
  const { round } = journey;
  const country = countries.find(({ id }) => id === round?.country);
  const isDone = dealtOf(play) === countries.length;
  if (spin) return { name: "globe-spin", panel: <Welcome play={play} /> };
  if (!round || !country) {
    if (isDone) return { name: "globe-done", panel: <Completion play={play} />, isCheering: true };
    return { name: "globe", panel: <Welcome play={play} /> };
  }
  const { stars } = round;
  if (stars === null) return { name: "globe-clues", panel: <Clues play={play} round={round} country={country} /> };
  const panel = (
    <Discovery country={country} line={t(`globe.found.${stars}`)} stars={stars} badges={badges}>
      <Button primary autoFocus icon="globe" onPress={() => run({ type: isDone ? "close" : "spin" })}>
        {t(isDone ? "globe.finish" : "globe.spin-again")}
      </Button>
    </Discovery>
  );
  return { name: "globe-card", panel, shown: country, isCheering: outcome?.type === "found" };
}

function memoryOf(country: Country, stars: number, onClose: () => void): Panel {
  const panel = (
    <Discovery key={country.id} country={country} line={t("globe.memory")} stars={stars}>
      <Button primary autoFocus shortcut="Escape" onPress={onClose}>
        {t("kit.continue")}
      </Button>
    </Discovery>
  );
  return { name: "globe-memory", panel, shown: country };
}

/** The whole game: the globe, the panel beside it, and the passport over both. */
export function GlobeScreen({ journey, isKept }: Saved): JSX.Element {
  const play = useJourney(journey);
  const [over, setOver] = useState<"passport" | "settings" | Country>();
  const close = () => setOver(undefined);
  useStep(typeof over === "object" ? over.id : (over ?? ""), (step) =>
    setOver(
      step === "passport" || step === "settings"
        ? step
        : play.countries.find(({ id }) => id === step && id in play.journey.stars),
    ),
  );
  const { name, panel, shown, isCheering } =
    typeof over === "object" ? memoryOf(over, play.journey.stars[over.id], close) : panelOf(play);
  const progress = { dealt: dealtOf(play), total: play.countries.length };
  useEffect(() => sound.setMusic("globe"), []);

  return (
    <>
      <Backdrop />
      <Screen name={name} label={t("mode.globe")} class="globe-screen">
        <ModeHeader title={t("mode.globe")}>
          <label class="panel globe-progress">
            <b>{t("globe.progress", progress)}</b>
            <progress value={progress.dealt} max={progress.total} />
          </label>
          <Button class="small" icon="book" shortcut="p" disabled={!!play.spin} onPress={() => setOver("passport")}>
            {t("globe.passport")}
          </Button>
          <MuteButton />
          <Button round icon="gear" label={t("settings.title")} onPress={() => setOver("settings")} />
        </ModeHeader>
        {!isKept && <p class="ribbon">{t("globe.not-kept")}</p>}
        <div class="globe-table">
          <Globe play={play} shown={shown} />
          <div class="panel globe-panel">{panel}</div>
        </div>
      </Screen>
      {isCheering && <Confetti key={name} />}
      {over === "passport" && <Passport play={play} onShow={setOver} onClose={close} />}
      {over === "settings" && <SettingsDialog onClose={close} />}
    </>
  );
}
