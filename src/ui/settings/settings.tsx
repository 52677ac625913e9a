import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import {
  changeSettings,
  content,
  fetchLanguage,
  highContrast,
  language,
  loadLanguage,
  reducedMotion,
  setParameter,
  settings,
  settingsStored,
  sound,
  t,
} from "../../platform";
import { GRAPHICS, TEXT_SIZES } from "../../save/settings";
import { Choices, Dialog, Slider, Toggle } from "../kit";
import { Credits } from "./credits";
import "./settings.css";

const SCAN_SPEEDS = { slow: 3000, medium: 1500, fast: 800 };

/** A button for each language on offer. The switch takes effect at once, and is remembered. */
export function LanguageButtons(): JSX.Element | null {
  const [hasFailed, setHasFailed] = useState(false);
  const choices = [...content.value.languages.values()].map(({ id, endonym }) => ({
    value: id,
    name: endonym,
    lang: id,
  }));
  if (choices.length < 2) return null;

  async function change(tag: string): Promise<void> {
    await fetchLanguage(tag);
    changeSettings({ language: tag });
    // The choice is stored before it shows, so that a reload never takes back what the player saw.
    await settingsStored();
    setParameter("lang", null);
    await loadLanguage(tag);
    setHasFailed(false);
  }

  return (
    <div class="languages">
      <Choices
        label={t("settings.language")}
        value={language.value}
        choices={choices}
        onChange={(tag) => change(tag).catch(() => setHasFailed(true))}
      />
      {hasFailed && <p role="alert">{t("kit.load-failed")}</p>}
    </div>
  );
}

function SoundSettings(): JSX.Element {
  const { masterVolume, musicVolume, effectsVolume, captions } = settings.value;
  function changeEffects(volume: number): void {
    changeSettings({ effectsVolume: volume });
    sound.play("pop");
  }
  return (
    <section>
      <h3>{t("settings.sound")}</h3>
      <Slider
        label={t("settings.master")}
        value={masterVolume}
        onChange={(value) => changeSettings({ masterVolume: value })}
      />
      <Slider
        label={t("settings.music")}
        value={musicVolume}
        onChange={(value) => changeSettings({ musicVolume: value })}
      />
      <Slider label={t("settings.effects")} value={effectsVolume} onChange={changeEffects} />
      <Toggle
        label={t("settings.captions")}
        hint={t("settings.captions-hint")}
        value={captions}
        onChange={(value) => changeSettings({ captions: value })}
      />
    </section>
  );
}

function ReadingSettings(): JSX.Element {
  const { textSize, earlyReader } = settings.value;
  const percent = new Intl.NumberFormat(language.value, { style: "percent" });
  const sizes = TEXT_SIZES.map((value) => ({ value, name: percent.format(value / 100) }));
  return (
    <section>
      <h3>{t("settings.reading")}</h3>
      <LanguageButtons />
      <Choices
        label={t("settings.text-size")}
        value={textSize}
        choices={sizes}
        onChange={(value) => changeSettings({ textSize: value })}
      />
      <Toggle
        label={t("settings.early-reader")}
        hint={t("settings.early-reader-hint")}
        value={earlyReader}
        onChange={(value) => changeSettings({ earlyReader: value })}
      />
    </section>
  );
}

function SeeingSettings(): JSX.Element {
  const qualities = GRAPHICS.map((value) => ({ value, name: t(`settings.graphics-${value}`) }));
  return (
    <section>
      <h3>{t("settings.seeing")}</h3>
      <Toggle
        label={t("settings.contrast")}
        value={highContrast.value}
        onChange={(value) => changeSettings({ highContrast: value })}
      />
      <Toggle
        label={t("settings.motion")}
        value={reducedMotion.value}
        onChange={(value) => changeSettings({ reducedMotion: value })}
      />
      <Choices
        label={t("settings.graphics")}
        value={settings.value.graphics}
        choices={qualities}
        onChange={(graphics) => changeSettings({ graphics })}
      />
    </section>
  );
}

function PlayingSettings(): JSX.Element {
  const { relaxed, oneSwitch, scanMs } = settings.value;
  const speeds = Object.entries(SCAN_SPEEDS).map(([speed, value]) => ({ value, name: t(`settings.scan-${speed}`) }));
  // Nobody can beat a timer by scanning, so one switch brings Relaxed with it.
  const changeSwitch = (on: boolean) => changeSettings({ oneSwitch: on, relaxed: relaxed || on });
  return (
    <section>
      <h3>{t("settings.playing")}</h3>
      <Toggle
        label={t("settings.relaxed")}
        hint={t("settings.relaxed-hint")}
        value={relaxed}
        onChange={(value) => changeSettings({ relaxed: value })}
      />
      <Toggle
        label={t("settings.one-switch")}
        hint={t("settings.one-switch-hint")}
        value={oneSwitch}
        onChange={changeSwitch}
      />
      {oneSwitch && (
        <Choices
          label={t("settings.scan")}
          value={scanMs}
          choices={speeds}
          onChange={(value) => changeSettings({ scanMs: value })}
        />
      )}
      <Credits />
    </section>
  );
}

/** Every setting of the device. A game in progress passes its players' own as children. */
export function SettingsDialog({
  name = "settings",
  onClose,
  children,
}: {
  name?: string;
  onClose: () => void;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <Dialog name={name} class="settings" title={t("settings.title")} onClose={onClose}>
      {children}
      <SoundSettings />
      <ReadingSettings />
      <SeeingSettings />
      <PlayingSettings />
    </Dialog>
  );
}
