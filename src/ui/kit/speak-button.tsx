import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { settings, t } from "../../platform";
import { beingRead, bestVoice, speak, stopSpeaking } from "../../platform/speech";
import { Button } from "./button";
import "./speak-button.css";

/** What a {@link SpeakButton} is given. A line break in `text` makes a pause. */
export interface SpeakButtonProps {
  text: string;
  /** Reads at once, without a press. It follows the Early Reader setting unless given. */
  auto?: boolean;
}

/** Reads a text aloud, and stops on a second press or when the text goes. */
export function SpeakButton({ text, auto = settings.value.earlyReader }: SpeakButtonProps): JSX.Element {
  const [hasAsked, setHasAsked] = useState(auto);
  const hasVoice = bestVoice() !== undefined;
  const isReading = beingRead.value === text;

  useEffect(() => {
    if (auto) speak(text);
    return () => void (beingRead.peek() === text && stopSpeaking());
  }, [text, auto, hasVoice]);

  function toggle(): void {
    setHasAsked(true);
    if (isReading) stopSpeaking();
    else speak(text);
  }

  return (
    <span class="speak">
      <span role="status">{hasAsked && !hasVoice && <span class="no-voice">{t("kit.no-voice")}</span>}</span>
      <Button
        round
        icon={isReading ? "stop" : "speaker"}
        label={t("kit.read-aloud")}
        selected={isReading}
        shortcut="r"
        onPress={toggle}
      />
    </span>
  );
}
