import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { baker } from "../../../../platform/art";
import { content, sound, t } from "../../../../platform";
import { Confetti } from "../../../../ui/kit/confetti";
import { Dialog, Icon, Model } from "../../../../ui";
import type { Goal } from "../../protocol/dashboard";
import { Bar } from "../figures/figures";

const CELEBRATION_MS = 12_000;

const cheering = () =>
  [...content.value.characters.values()]
    .slice(0, 3)
    .map(({ model }) => ({ model, pose: "cheer", scale: 2.5, steady: true }));

/** How near the class is to its goal. */
export function GoalBar({ goal: { stars, target } }: { goal: Goal }): JSX.Element {
  // The heroes are baked ahead, so that the celebration does not open empty.
  useEffect(() => void Promise.allSettled(cheering().map((shot) => baker.bake(shot))), []);
  return (
    <div class={`panel class-goal ${stars >= target ? "met" : ""}`}>
      <h1>{t(stars >= target ? "teacher.goal-met" : "teacher.goal")}</h1>
      <b role="img" aria-label={t("teacher.goal-stars", { stars, target })}>
        <Icon name="star" /> {stars} / {target}
      </b>
      <Bar share={stars / target} />
    </div>
  );
}

/** The rooms that this page has cheered, so that coming back to the projector does not cheer again. */
const cheered = new Set<string>();

/** Cheers a room's class for a few seconds, and then gives the map back. */
export function Celebration({ room, goal }: { room: string; goal: Goal }): JSX.Element | null {
  const [isOver, setOver] = useState(cheered.has(room));
  useEffect(() => {
    if (isOver) return;
    cheered.add(room);
    sound.play("win");
    const timer = setTimeout(() => setOver(true), CELEBRATION_MS);
    return () => clearTimeout(timer);
  }, []);
  if (isOver) return null;
  return (
    <Dialog name="teacher-goal" class="celebration" title={t("teacher.celebration")} onClose={() => setOver(true)}>
      <Confetti />
      <div class="heroes">
        {cheering().map((shot) => (
          <Model {...shot} />
        ))}
      </div>
      <b>{t("teacher.celebration-hint", { count: goal.stars })}</b>
    </Dialog>
  );
}
