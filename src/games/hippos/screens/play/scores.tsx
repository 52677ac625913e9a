import type { JSX } from "preact";
import { t } from "../../../../platform";
import { Icon } from "../../../../ui";
import { HIPPO_COLOURS, HippoFace } from "../pond-page";
import { leadersOf, totalOf, type Frame } from "../../rules/frame";
import { goalOf, type Setup } from "../../rules/settings";
import { hippoName } from "../wording";

/** A bar is full at this many points a launch, until somebody has more. */
const POINTS_A_LAUNCH = 3;

/** A match's setup, and how it stands. */
export interface Standing {
  setup: Setup;
  frame: Frame;
}

function meter(label: string, value: number, most: number) {
  return {
    role: "meter",
    "aria-label": label,
    "aria-valuenow": value,
    "aria-valuemin": 0,
    "aria-valuemax": most,
  } as const;
}

/** Together's one bar, which each hippo fills with its own colour. Once it has been full, it stays so. */
export function SharedBar({ setup, frame }: Standing): JSX.Element {
  const [goal, total] = [goalOf(setup), totalOf(frame)];
  const isFull = frame.phase !== "playing";
  return (
    <div class={`pond-shared ${isFull ? "full" : ""}`}>
      <span class="pond-bar" {...meter(t("hippos.shared-bar"), isFull ? goal : Math.min(total, goal), goal)}>
        {frame.hippos.map(({ edge, score }) => (
          <i style={{ "--hippo": HIPPO_COLOURS[edge], "--share": score / (isFull ? total || 1 : goal) }} />
        ))}
      </span>
      <Icon name="star" />
    </div>
  );
}

/** A dot for each of the conductor's launches, which fills when it is made, and a flag at the end. */
function Launches({ setup, frame }: Standing): JSX.Element {
  return (
    <div class="pond-launches" {...meter(t("hippos.launches"), frame.launches, setup.launches)}>
      {Array.from({ length: setup.launches }, (_, index) => (
        <i class={index < frame.launches ? "made" : ""} />
      ))}
      <Icon name="flag" />
    </div>
  );
}

/** The leaderboard, with no word or number on it: a face and a bar for each hippo, always in the same order. */
export function Scores({ setup, frame }: Standing): JSX.Element {
  const isShared = setup.mode === "together";
  const most = Math.max(setup.launches * POINTS_A_LAUNCH, ...frame.hippos.map(({ score }) => score));
  const leaders = leadersOf(frame);
  return (
    <section class={`panel pond-scores ${isShared ? "shared" : ""}`} aria-label={t("hippos.scores")}>
      {isShared ? <SharedBar {...{ setup, frame }} /> : <Launches {...{ setup, frame }} />}
      <ul>
        {frame.hippos.map(({ edge, score, trouble, isAway }) => (
          <li data-edge={edge}>
            <HippoFace edge={edge} pose={isAway ? "blink" : (trouble ?? "plain")} />
            {!isShared && (
              <span class="pond-bar" {...meter(hippoName(edge), score, most)}>
                <i style={{ "--hippo": HIPPO_COLOURS[edge], "--share": score / most }} />
                {leaders.includes(edge) && <Icon name="crown" />}
              </span>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
