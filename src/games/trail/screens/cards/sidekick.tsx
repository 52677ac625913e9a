import type { JSX } from "preact";
import type { Prompt } from "../../../../../components/prompt";
import { activePlayer } from "../../../../../systems/board/displayed";
import { content } from "../../../../platform";
import type { GameSession, OpenPrompt } from "../session/game-session";
import { Model } from "../../../../ui";

function poseFor(prompt: Prompt, bossPose: string | undefined): string | undefined {
  if (bossPose) return bossPose === "hit" ? "cheer" : "oops";
  if (prompt.type === "explanation") return prompt.correct ? "cheer" : "oops";
  if (prompt.type === "boss-review") return prompt.won ? "cheer" : "oops";
  return ["question", "fork", "choice"].includes(prompt.type) ? "think" : undefined;
}

/** The active player's character, large beside the card, reacting to it. */
export function Sidekick({ session, open }: { session: GameSession; open: OpenPrompt }): JSX.Element {
  const model = content.value.characters.get(activePlayer(session.displayed.value).character)?.model;
  const pose = poseFor(open.prompt, session.bossPose.value);
  return (
    <div class={`sidekick ${pose ?? ""}`}>
      {model && <Model model={model} pose={pose} pitch={8} scale={2.5} outline={3} />}
    </div>
  );
}
