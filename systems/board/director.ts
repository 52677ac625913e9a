import type { GameEvent } from "../../components/event";
import { showAirChange, showCleaning, showShortcut, showStep, type Theatre } from "./shows";

/** Events that send the camera away, or that come between two that do. Before any other, it comes back. */
const PART_OF_A_SHOW: GameEvent["type"][] = ["spot-cleaned", "shortcut-opened", "air-changed", "stars-changed"];

/** What an event makes the actors do at once, and how long the game waits to let it be seen. */
function react({ studio, walkers, sparks, sound, cue }: Theatre, event: GameEvent): number {
  const { displayed, content } = studio;
  const seat = "seat" in event ? event.seat : displayed.seat;
  const [token, head] = [`token ${seat}`, { x: walkers[seat].x, y: walkers[seat].y - 80 }];
  switch (event.type) {
    case "cup-changed":
      if (event.change !== 0) cue(token, event.change > 0 ? "oops" : "cheer");
      return 0;
    case "answered":
      cue(token, event.correct ? "cheer" : "oops");
      if (event.occasion === "boss" || event.occasion === "rematch") {
        cue(`boss ${displayed.players[seat].space}`, event.correct ? "hit" : "gloat");
      }
      return 0;
    case "immune":
    case "shield-gained":
    case "shield-spent":
    case "shelter-left":
      cue(token, "cheer");
      sparks.burst("sparkle", head, 12, 110);
      return 0;
    case "gate-reached":
      sound.play("city");
      cue(`gate ${event.space}`, "taunt");
      return 650;
    case "sprites-resolved":
      if (event.blocked + event.left === 0) return 0;
      sound.play("sprite", { rate: event.blocked > 0 ? 1.25 : 1 });
      cue(`gate ${event.space}`, event.blocked > 0 ? "blocked" : "missed");
      return 650;
    case "solution-picked":
      cue(`crate ${displayed.players[seat].lastGate}`, "open");
      cue(token, "cheer");
      return 420;
    case "weather-changed": {
      const weather = content.weather.get(event.weather);
      if (weather?.sound) sound.play(weather.sound);
      return weather?.look === "clear" ? 0 : 1000;
    }
    case "boss-started":
      cue(`boss ${event.space}`, "gloat");
      return 700;
    case "boss-ended":
      cue(`boss ${event.space}`, event.won ? "beaten" : "gloat");
      cue(token, event.won ? "cheer" : "oops");
      return 600;
    case "finished":
      cue(token, "cheer");
      sparks.burst("confetti", head, 44, 260);
      return 1100;
    default:
      return 0;
  }
}

/** Plays one event, and settles when the next may follow. */
export async function direct(theatre: Theatre, event: GameEvent): Promise<void> {
  const { studio, operator } = theatre;
  if (operator.isAway() && !PART_OF_A_SHOW.includes(event.type)) await operator.comeBack();
  switch (event.type) {
    case "stepped":
      studio.cues.delete(`token ${event.seat}`);
      return showStep(theatre, event);
    case "spot-cleaned":
      return showCleaning(theatre, event);
    case "air-changed":
      return showAirChange(theatre, event);
    case "shortcut-opened":
      return showShortcut(theatre, event);
    case "turn-started": {
      const isHandover = event.seat !== studio.displayed.seat;
      // A token's reaction is left to play out, unless the clock that would end it stands still.
      for (const actor of studio.cues.keys()) {
        if (!actor.startsWith("token") || !studio.timeline.lively) studio.cues.delete(actor);
      }
      theatre.reveal(event);
      return isHandover ? operator.comeBack() : undefined;
    }
    default:
      if (event.type !== "cup-changed") theatre.reveal(event);
      return studio.timeline.play(react(theatre, event));
  }
}
