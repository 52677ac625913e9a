import type { JSX } from "preact";
import { changeSettings, settings, t } from "../../platform";
import { DEFAULT_SETTINGS } from "../../save/settings";
import { Button } from "./button";

let volumeBefore = DEFAULT_SETTINGS.masterVolume;

function toggle(): void {
  const { masterVolume } = settings.peek();
  if (masterVolume > 0) volumeBefore = masterVolume;
  changeSettings({ masterVolume: masterVolume > 0 ? 0 : volumeBefore });
}

/** Turns all sound off and on. It moves the master volume, so it is saved, and Settings agrees with it. */
export function MuteButton(): JSX.Element {
  const isMuted = settings.value.masterVolume === 0;
  return (
    <Button
      round
      icon={isMuted ? "speaker-off" : "speaker"}
      label={t("kit.mute")}
      selected={isMuted}
      shortcut="m"
      onPress={toggle}
    />
  );
}
