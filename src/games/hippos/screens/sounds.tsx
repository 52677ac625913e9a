import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { iconPaths } from "../../../../systems/render/icons";
import { sound, t } from "../../../platform";
import { isHushed } from "../../../platform/sound/hush";
import { Button } from "../../../ui";
import type { Edge } from "../rules/edges";
import type { PondEvent } from "../rules/frame";
import { LOUDNESS } from "../rules/record";
import { soundOf } from "../rules/sound-of";
import { keep, record } from "./saved";

const LOW_VOLUME = 0.4;
/** The hippos sound the notes of a chord, so that each child can hear their own catches. */
const RATES: Record<Edge, number> = { bottom: 1, top: 1.26, left: 0.75, right: 1.5 };
const [SPEAKER, WAVES] = iconPaths("speaker");
/** What comes out of the speaker: its first wave, a cross, or both waves. */
const STROKES = { low: WAVES.slice(0, WAVES.lastIndexOf("M")), off: iconPaths("speaker-off")[1], full: WAVES };

/** Plays one of the pond's effects as loudly as this device likes. */
export function playSound(name: string, rate = 1): void {
  sound.play(`hippos-${name}`, { rate, volume: record.peek().loudness === "full" ? 1 : LOW_VOLUME });
}

/** Plays a launch or a catch, if this device is to hear it. */
export function soundEvent(event: PondEvent, own: readonly Edge[]): void {
  const name = soundOf(event, own, record.peek().loudness === "full");
  if (name) playSound(name, event.type === "launch" || event.outcome === "trap" ? 1 : RATES[event.edge]);
}

/** Keeps the music and the hush in step with the chosen loudness, while a pond is on show. Only full sound has music. */
export function usePondSound(): void {
  const { loudness } = record.value;
  useEffect(() => {
    sound.setMusic(loudness === "full" ? "hippos" : "none");
    isHushed.value = loudness === "off";
    return () => {
      sound.setMusic("none");
      isHushed.value = false;
    };
  }, [loudness]);
}

/** Goes round low sound, no sound and full sound. */
export function SoundButton(): JSX.Element {
  const { loudness } = record.value;
  const next = LOUDNESS[(LOUDNESS.indexOf(loudness) + 1) % LOUDNESS.length];
  return (
    <Button rapid class="small pond-sound" shortcut="m" onPress={() => keep({ loudness: next })}>
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path fill="currentColor" d={SPEAKER} />
        <path fill="none" stroke="currentColor" d={STROKES[loudness]} />
      </svg>
      <span>{t(`hippos.sound.${loudness}`)}</span>
    </Button>
  );
}
