import { computed, effect, signal } from "@preact/signals";
import { DEFAULT_SETTINGS, SETTINGS_FORMAT, type Settings } from "../save/settings";
import { openRecord, watchRecords } from "./records";

const record = openRecord("settings", {
  format: SETTINGS_FORMAT,
  empty: DEFAULT_SETTINGS,
  movesOn: true,
  isWork: () => false,
});

/** The settings of this device. Change them with {@link changeSettings}. */
export const settings = record.value;

function systemPrefers(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => (matches.value = list.matches));
  return matches;
}

const systemReducesMotion = systemPrefers("(prefers-reduced-motion: reduce)");
const systemRaisesContrast = systemPrefers("(prefers-contrast: more)");

/** Whether to do without hops, particles and camera glides: the player's choice, or else the system's. */
export const reducedMotion = computed(() => settings.value.reducedMotion ?? systemReducesMotion.value);

let isStillNow = false;
effect(() => void (isStillNow = reducedMotion.value));

/** {@link reducedMotion} for code that asks many times a frame, since each `peek` of a signal makes garbage. */
export const isStill = (): boolean => isStillNow;

/** Whether to draw with the strongest contrast: the player's choice, or else the system's. */
export const highContrast = computed(() => settings.value.highContrast ?? systemRaisesContrast.value);

/** Chromium's container queries keep the old `rem` if it changes while none is in use, so the container is made afresh. */
function scaleText(percent: number): void {
  const page = document.getElementById("app");
  document.documentElement.style.fontSize = `${percent}%`;
  page?.style.setProperty("container-type", "normal");
  page?.getBoundingClientRect();
  page?.style.removeProperty("container-type");
}

/** Reads the saved settings, and from then on follows other tabs' changes and keeps the page's root in step. */
export async function loadSettings(): Promise<void> {
  watchRecords("settings", record.load);
  await record.load();
  const textSize = computed(() => settings.value.textSize);
  effect(() => scaleText(textSize.value));
  effect(() => {
    const root = document.documentElement;
    root.classList.toggle("still", reducedMotion.value);
    root.classList.toggle("contrast", highContrast.value);
  });
}

/** Changes some settings at once, and saves them. */
export function changeSettings(change: Partial<Settings>): void {
  void record.change((before) => ({ ...before, ...change }));
}

/** Waits until the changes so far have been stored, or storage has failed to answer. */
export const settingsStored = (): Promise<unknown> => record.load();

/** Notes that a first-game tip has been shown. */
export function markTipSeen(id: string): void {
  void record.change((before) => ({ ...before, tipsSeen: [...new Set([...before.tipsSeen, id])] }));
}
