import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Country } from "../../../content/schema/country";
import { sound } from "../../platform/sound";
import { t } from "../../platform/words";
import { Backdrop } from "../../ui/kit/backdrop";
import { Button } from "../../ui/kit/button";
import { Confetti } from "../../ui/kit/confetti";
import { ModeHeader } from "../../ui/kit/mode-header";
import { MuteButton } from "../../ui/kit/mute-button";
import { Screen } from "../../ui/kit/screen";
import { SettingsDialog } from "../../ui/settings/settings";
import { useStep } from "../../ui/step";
import { Clues } from "./clues";
import { Discovery } from "./discovery";
import { Globe } from "./globe";
import { Passport } from "./passport";
import type { Saved } from "./saved";
import "./screen.css";
import { useSession, type Session } from "./session";
import { Completion, Welcome } from "./welcome";

/** What stands beside the globe: the screen's name, the panel, and the country that the globe shows. */
interface Scene {
  name: string;
  panel: JSX.Element;
  shown?: Country;
  isCheering?: boolean;
}

const dealtOf = ({ countries, journey }: Session): number =>
  countries.filter(({ id }) => journey.dealt.includes(id)).length;

function sceneOf(session: Session): Scene {
  const { countries, journey, spin, badges, outcome, run } = session;
  const { round } = journey;
  const country = countries.find(({ id }) => id === round?.country);
  const isDone = dealtOf(session) === countries.length;
  if (spin) return { name: "globe-spin", panel: <Welcome session={session} /> };
  if (!round || !country) {
    if (isDone) return { name: "globe-done", panel: <Completion session={session} />, isCheering: true };
    return { name: "globe", panel: <Welcome session={session} /> };
  }
  const { stars } = round;
  if (stars === null)
    return { name: "globe-clues", panel: <Clues session={session} round={round} country={country} /> };
  const panel = (
    <Discovery country={country} line={t(`globe.found.${stars}`)} stars={stars} badges={badges}>
      <Button primary autoFocus icon="globe" onPress={() => run({ type: isDone ? "close" : "spin" })}>
        {t(isDone ? "globe.finish" : "globe.spin-again")}
      </Button>
    </Discovery>
  );
  return { name: "globe-card", panel, shown: country, isCheering: outcome?.type === "found" };
}

function memoryOf(country: Country, stars: number, onClose: () => void): Scene {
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
  const session = useSession(journey);
  const [over, setOver] = useState<"passport" | "settings" | Country>();
  const close = () => setOver(undefined);
  useStep(typeof over === "object" ? over.id : (over ?? ""), (step) =>
    setOver(
      step === "passport" || step === "settings"
        ? step
        : session.countries.find(({ id }) => id === step && id in session.journey.stars),
    ),
  );
  const { name, panel, shown, isCheering } =
    typeof over === "object" ? memoryOf(over, session.journey.stars[over.id], close) : sceneOf(session);
  const progress = { dealt: dealtOf(session), total: session.countries.length };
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
          <Button class="small" icon="book" shortcut="p" disabled={!!session.spin} onPress={() => setOver("passport")}>
            {t("globe.passport")}
          </Button>
          <MuteButton />
          <Button round icon="gear" label={t("settings.title")} onPress={() => setOver("settings")} />
        </ModeHeader>
        {!isKept && <p class="ribbon">{t("globe.not-kept")}</p>}
        <div class="globe-table">
          <Globe session={session} shown={shown} />
          <div class="panel globe-panel">{panel}</div>
        </div>
      </Screen>
      {isCheering && <Confetti key={name} />}
      {over === "passport" && <Passport session={session} onShow={setOver} onClose={close} />}
      {over === "settings" && <SettingsDialog onClose={close} />}
    </>
  );
}
