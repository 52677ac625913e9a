import { formatAqhi, riskOf } from "../../../../../content/aqhi";
import type { GameEvent } from "../../../../../components/event";
import type { EventOf } from "../../../../../systems/board/board";
import { content, t } from "../../../../platform";
import { nameOf, spotName, titleOf } from "../../../../ui";
import type { GameSession, Toast } from "./game-session";

/** What is said of an event. A screen reader hears every line; one with an icon also floats over the board. */
export interface Narration extends Partial<Pick<Toast, "icon" | "tone">> {
  text: string;
}

function cupLine({ change, total, cause }: EventOf<"cup-changed">, name: string): Narration {
  if (change === 0) return { text: t("say.cup-clear", { name }), icon: "leaf", tone: "good" };
  const text = t(change > 0 ? "say.cup-up" : "say.cup-down", { name, count: Math.abs(change), total });
  if (change < 0) return { text, icon: "leaf", tone: "good" };
  return { text, icon: cause === "answer" ? "question" : "smoke", tone: "bad" };
}

function landingLine({ space, spot }: EventOf<"landed">, name: string): Narration {
  if (spot === null) return { text: t("say.landed-plain", { name, space }) };
  const { colour, source, icon } = content.value.spots.get(spot) ?? {};
  const text = t("say.landed", { name, space, spot: spotName(spot) });
  return colour === "grey"
    ? { text, icon: icon ?? content.value.sources.get(source ?? "")?.icon ?? "smoke" }
    : { text };
}

function airLine({ city, before, aqhi }: EventOf<"air-changed">): Narration | null {
  const values = { city: titleOf("cities", city), before: formatAqhi(before), aqhi: formatAqhi(aqhi) };
  const fell = aqhi < before;
  if (values.before === values.aqhi) return null;
  return { text: t(fell ? "say.air-down" : "say.air-up", values), icon: "wind", tone: fell ? "good" : "bad" };
}

/** What a person sees on a card of their own is told in a line when it happens to a bot, or on another device. */
function othersLine(event: GameEvent, name: string): Narration | null {
  switch (event.type) {
    case "card-drawn":
      return content.value.cards.get(event.card)?.kind === "fact"
        ? { text: t("say.reads", { name }), icon: "book" }
        : null;
    case "answered":
      return event.correct
        ? { text: t("say.right", { name }), icon: "check", tone: "good" }
        : { text: t("say.wrong", { name }), icon: "close", tone: "bad" };
    case "gate-reached": {
      const values = {
        city: titleOf("cities", event.city),
        aqhi: formatAqhi(event.aqhi),
        risk: t(`risk.${riskOf(event.aqhi)}`),
      };
      return { text: t("say.gate", { name, ...values }), icon: "flag" };
    }
    case "sensor-used":
      return { text: t("say.sensor", { name }), icon: "eye" };
    case "boss-started":
      return { text: t("say.boss", { name }), icon: "crown" };
    case "boss-ended":
      return {
        text: t(event.won ? "say.boss-won" : "say.boss-lost", { name }),
        icon: "crown",
        tone: event.won ? "good" : "bad",
      };
    case "minigame-paid":
      return { text: t("say.minigame", { name, minigame: titleOf("minigames", event.minigame) }), icon: "gamepad" };
    case "shelter-entered":
      return { text: t("say.shelter", { name }), icon: "home" };
    default:
      return null;
  }
}

/** The line for an event, if it has one. `next` is the event after it, so that a walk backward is told once, at its end. */
export function narrate(session: GameSession, event: GameEvent, next: GameEvent | undefined): Narration | null {
  if (event.type === "air-changed") return airLine(event);
  if (event.type === "inversion-ended") return { text: t("say.inversion-ended"), icon: "sun", tone: "good" };
  if (!("seat" in event)) return null;

  const { players } = session.displayed.value;
  const name = nameOf(players[event.seat]);
  switch (event.type) {
    case "turn-started":
      return players.length > 1 ? { text: t("say.turn", { name }) } : null;
    case "rolled":
      return { text: t("say.rolled", { name, value: event.value }) };
    case "stepped":
      if (event.way === "shortcut") return { text: t("say.takes-shortcut", { name, space: event.to }), icon: "map" };
      if (event.way === "forward" || (next?.type === "stepped" && next.way === "back")) return null;
      return { text: t("say.back", { name, space: event.to }), icon: "back" };
    case "landed":
      return landingLine(event, name);
    case "cup-changed":
      return cupLine(event, name);
    case "immune":
      return { text: t("say.immune", { name }), icon: "shield", tone: "good" };
    case "shield-gained":
      return { text: t("say.juice", { name }), icon: "shield", tone: "juice" };
    case "shield-spent":
      return { text: t("say.shield-spent", { name }), icon: "shield", tone: "good" };
    case "stars-changed":
      return { text: t("say.stars", { name, count: event.total }) };
    case "level-changed":
      return { text: t("say.level", { name, level: t(`level.${event.level}`) }), icon: "star" };
    case "sprites-resolved":
      return event.blocked > 0 ? { text: t("say.sprite-blocked", { name }), icon: "shield", tone: "good" } : null;
    case "solution-picked":
      return {
        text: t("say.solution", { name, solution: titleOf("solutions", event.solution) }),
        icon: "star",
        tone: "good",
      };
    case "spot-cleaned":
      return {
        text: t(event.solution ? "say.cleaned" : "say.boss-cleaned", { space: event.space, spot: spotName(event.was) }),
      };
    case "shortcut-opened":
      return { text: t("say.shortcut", { from: event.from, to: event.to }), icon: "map", tone: "good" };
    case "finished":
      return { text: t("say.finished", { name }), icon: "flag", tone: "good" };
    default:
      return session.isHere(event.seat) ? null : othersLine(event, name);
  }
}
