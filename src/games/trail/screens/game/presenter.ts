import type { GameEvent } from "../../../../../components/event";
import type { BoardView } from "../../../../../systems/board/board-view";
import { announce } from "../../../../platform/announcer";
import { reducedMotion } from "../../../../platform/settings";
import { sound } from "../../../../platform/sound";
import { flyPompoms } from "../hud/flight";
import { narrate, type Line } from "./narration";
import type { Pace } from "./pace";
import { showEvent, type Table } from "./table";

const TUMBLE_MS = 900;
const BOSS_REACTION_MS = 900;
const TOAST_MS = 3600;
const TOASTS_SHOWN = 2;

/** Events that happen on a card. A command that causes only these leaves the card up. */
const ON_CARD: readonly GameEvent["type"][] = [
  "answered",
  "boss-ended",
  "card-drawn",
  "level-changed",
  "sensor-used",
  "shield-gained",
  "stars-changed",
];

/** What a presenter plays events on. */
export interface Theatre {
  table: Table;
  view: BoardView;
  pace: Pace;
}

/** Whether some events have to be seen on the board, with no card in the way. */
export function needsBoard(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => !ON_CARD.includes(type));
}

function soundOf(event: GameEvent): string | undefined {
  switch (event.type) {
    case "answered":
      return event.correct
        ? event.occasion === "boss" || event.occasion === "rematch"
          ? "boss-hit"
          : "right"
        : "wrong";
    case "boss-ended":
      return event.won ? "boss-win" : "boss-lose";
    case "card-drawn":
      return "card";
    case "boss-started":
      return "boss";
    case "sensor-used":
      return "sensor";
    case "shield-gained":
      return "juice";
    case "shield-spent":
    case "immune":
      return "shield";
    case "solution-picked":
    case "finished":
      return "star";
    case "rolled":
      return "die";
  }
}

function say({ toasts }: Table, { text, icon, tone = "plain" }: Line, name?: string): void {
  announce(text);
  if (!icon) return;
  const toast = { serial: (toasts.value.at(-1)?.serial ?? 0) + 1, text, name, icon, tone };
  toasts.value = [...toasts.value.filter((other) => other.text !== text), toast].slice(-TOASTS_SHOWN);
  setTimeout(() => (toasts.value = toasts.value.filter((other) => other !== toast)), TOAST_MS);
}

/** The part of an event that happens in the page rather than on the board. */
async function perform({ table, view, pace }: Theatre, event: GameEvent): Promise<void> {
  const isLively = !reducedMotion.value && !pace.isHurried.value;
  if (event.type === "turn-started") table.seat.value = event.seat;
  if (event.type === "rolled") {
    const tumbleMs = isLively ? TUMBLE_MS : 0;
    table.die.value = { value: event.value, throws: table.die.value.throws + 1, tumbleMs };
    await pace.wait(tumbleMs);
    sound.play("die-land");
  }
  if (event.type === "cup-changed" && event.change !== 0) {
    if (isLively) await pace.wait(flyPompoms(view.pointOf(event.space), event.change));
    sound.play(event.change > 0 ? "pompom-in" : "pompom-out");
  }
  if (event.type === "answered" && table.open.value?.fight) {
    table.bossPose.value = event.correct ? "hit" : "gloat";
    await pace.wait(BOSS_REACTION_MS);
  }
}

/** Plays a command's events in order: on the board, in the page, in sound and in words. */
export async function present(theatre: Theatre, events: readonly GameEvent[]): Promise<void> {
  const { table, view, pace } = theatre;
  const isCardUp = table.open.value !== null;
  for (const [index, event] of events.entries()) {
    await pace.wait(0);
    if (pace.isStopped.value) return;
    const effect = soundOf(event);
    const line = narrate(table, event, events[index + 1]);
    // These are told once they have been seen; everything else is told as it starts.
    const isToldAfter = ["rolled", "air-changed", "stepped"].includes(event.type);
    const name = "seat" in event ? table.players.value[event.seat].name : undefined;
    if (effect) sound.play(effect);
    if (line && !isToldAfter) say(table, line, name);
    const onBoard = view.play(event);
    await perform(theatre, event);
    showEvent(table, event);
    if (!isCardUp) await onBoard;
    if (line && isToldAfter) say(table, line, name);
  }
}
