import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../../platform";
import { Backdrop, Icon, Model, Screen } from "../../../../ui";
import { SpeakButton } from "../../../../ui/kit/speak-button";
import { HIPPO_COLOURS } from "../pond-page";
import { leadersOf, type Frame } from "../../rules/frame";
import type { Setup } from "../../rules/settings";
import { playSound } from "../sounds";
import { hippoName, verdictOf } from "../wording";
import { SharedBar } from "./scores";
import "./ending.css";

/** What an {@link Ending} is given. Its children are the ways on. */
export interface EndingProps {
  name: string;
  setup: Setup;
  ending: Frame;
  children: ComponentChildren;
}

/** The end of a match: every hippo cheers from a pillar as tall as its score, or in Together from behind the one bar. */
export function Ending({ name, setup, ending, children }: EndingProps): JSX.Element {
  const isShared = setup.mode === "together";
  const most = Math.max(1, ...ending.hippos.map(({ score }) => score));
  const verdict = verdictOf(setup, ending);
  useEffect(() => playSound("end"), []);
  return (
    <Screen name={name} label={verdict} class="pond-page pond-end">
      <Backdrop />
      <div class="pond-body">
        <div class="pond-row">
          <h1 class="ribbon">{verdict}</h1>
          <SpeakButton text={`${verdict}\n${t("hippos.end.thanks")}`} />
        </div>
        <div class="panel pond-podium">
          <div class="pond-thanks">
            <Model model="pond-conductor" scale={1.6} />
            <b>{t("hippos.end.thanks")}</b>
          </div>
          <ul>
            {ending.hippos.map(({ edge, score }) => (
              <li data-edge={edge} style={{ "--hippo": HIPPO_COLOURS[edge], "--share": isShared ? 0 : score / most }}>
                <span class="unseen">{t("hippos.end.score", { hippo: hippoName(edge), count: score })}</span>
                <Model model={`hippo-${edge}`} pose="cheer" scale={1.4} />
                <i>{!isShared && leadersOf(ending).includes(edge) && <Icon name="crown" />}</i>
              </li>
            ))}
          </ul>
          {isShared && <SharedBar setup={setup} frame={ending} />}
        </div>
        <div class="pond-row">{children}</div>
      </div>
    </Screen>
  );
}
