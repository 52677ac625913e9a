import { signal } from "@preact/signals";
import { openRecord } from "../../../platform";
import { PROGRESS_FORMAT } from "../rules/format";
import { NO_PROGRESS, type Playing } from "../rules/progress";

/** The record of Star Routes. */
export const saved = openRecord("routes", { format: PROGRESS_FORMAT, empty: NO_PROGRESS });

/** What has been done on this device, in any tab. */
export const progress = saved.value;

/** What this tab is playing. It does not follow the record, or another tab could change the level in mid-flight. */
export const playing = signal<Playing>(null);

/** Reads the saved progress, and goes to where it was left. */
export async function loadProgress(): Promise<void> {
  playing.value = (await saved.load()).playing;
}

/** Goes to a level, the open map or the map of levels, and remembers it for the next visit. */
export function goTo(place: Playing): void {
  playing.value = place;
  void saved.change((now) => ({ ...now, playing: place }));
}
