import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { POINTS, tripPoints } from "../../../../../content/route-vocabulary";
import { announce, t } from "../../../../platform";
import { Dialog, Model } from "../../../../ui";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import type { LevelEnd } from "./level";
import "./result.css";

/** What a {@link Result} is given. Its children are the ways on. */
export interface ResultProps {
  outcome: LevelEnd;
  /** A line under the score, such as a new record or a voyage's total. */
  note?: string;
  fact?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The end of a level: its stars, and how the score adds up. */
export function Result({
  outcome: { hops, stars, samples, score, rating },
  note = "",
  fact = "",
  onClose,
  children,
}: ResultProps): JSX.Element {
  const lines: [string, number][] = [
    [t("routes.won.trip", { count: hops }), tripPoints(hops)],
    [t("routes.won.stars"), stars * POINTS.star],
    [t("routes.won.samples"), samples * POINTS.sample],
    [t("routes.won.score"), score],
  ];
  const rated = t("routes.won.rating", { rating });
  useEffect(() => [rated, `${t("routes.won.score")} ${score}`, note, fact].forEach(announce), []);
  return (
    <Dialog name="routes-result" class="routes-result" title={t(`routes.won.${rating}`)} onClose={onClose}>
      <div class="routes-rating" role="img" aria-label={rated}>
        {[1, 2, 3].map((star) => (
          <Model model="star" scale={3.4} outline={4} class={star <= rating ? "" : "missing"} />
        ))}
      </div>
      <dl>
        {lines
          .filter(([, points]) => points > 0)
          .map(([label, points]) => (
            <div>
              <dt>{label}</dt>
              <dd>{points}</dd>
            </div>
          ))}
      </dl>
      {note && <b class="routes-note">{note}</b>}
      {fact && (
        <div class="routes-fact">
          <Model model="pickup-sample" />
          <p>{fact}</p>
          <SpeakButton text={fact} />
        </div>
      )}
      <div class="routes-ways">{children}</div>
    </Dialog>
  );
}
