import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Lever } from "../../../content/lab-levers";
import type { Challenge } from "../../../content/schema/lab";
import { announce, content, loadBundle, sound, t, words } from "../../platform";
import { adviceInWords, readingInWords } from "../../ui/kit/advice";
import { Button, focusFront, Icon, Lazy, Model, Screen, useStep } from "../../ui";
import { ModeHeader } from "../../ui/kit/mode-header";
import { SpeakButton } from "../../ui/kit/speak-button";
import { ChallengeCard, challengeInWords, ChallengePicker } from "./screens/challenges";
import "./screens/lab.css";
import { Readings, Sign } from "./screens/readings";
import { airOf, createLab, isMet, isSolved, measureOf, moveSlider, type LabWorld, type Reason } from "./rules/world";
import { Sliders } from "./screens/sliders";
import { keepSolved, loadSolved, solved } from "./screens/solved";
import { TownWindow } from "./screens/town-window";

/** A slider that is still on its way is not announced at every step. */
const SETTLE_MS = 500;

/** A town, the id of its challenge, and the reason for its last change. */
interface Experiment {
  world: LabWorld;
  id?: string;
  reason?: Reason;
}

/** Announces each line once the sliders have settled, unless it was the last thing said in its place. */
function useAnnounced(line: string): void {
  const [said, setSaid] = useState("");
  useEffect(() => {
    if (line === said) return;
    const timer = setTimeout(() => (announce(line), setSaid(line)), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [line]);
}

function Lab(): JSX.Element {
  const [experiment, setExperiment] = useState<Experiment>(() => ({ world: createLab(content.peek()) }));
  const [isPicking, setPicking] = useState(false);
  useStep(isPicking ? "challenges" : "", (step) => setPicking(step !== ""));
  const { world, id, reason } = experiment;
  const { challenges } = content.value.lab;
  const challenge = challenges.find((candidate) => candidate.id === id);
  const unsolved = challenges.filter((candidate) => !solved.value.includes(candidate.id));
  const reading = measureOf(world, "aqhi");
  const isWon = isSolved(world);
  const why = isWon ? words(challenge?.why) : t(`lab.why.${reason ?? (challenge ? "challenge" : "start")}`);
  const spoken = isWon ? `${t("lab.solved")} ${why}` : challenge && !reason ? challengeInWords(challenge) : why;

  useAnnounced(spoken);
  useAnnounced(readingInWords(reading));
  useAnnounced(adviceInWords(reading));
  useLayoutEffect(focusFront, [world]);

  function begin(next?: Challenge): void {
    setExperiment({ world: createLab(content.peek(), next), id: next?.id });
    setPicking(false);
  }

  function move(lever: Lever, level: number): void {
    const wasWon = isSolved(world);
    const moved = moveSlider(world, lever, level);
    if (!moved) return;
    setExperiment({ world, id, reason: moved });
    if (!id || wasWon || !isSolved(world)) return sound.play("tick", { rate: 0.8 + level * 0.12 });
    sound.play("success");
    void keepSolved(id);
  }

  return (
    <>
      <Screen name="lab" label={t("mode.lab")} class="lab">
        <ModeHeader title={t("mode.lab")}>
          <Button primary={!challenge} class="lab-open" icon="star" onPress={() => setPicking(true)}>
            <span>{t("lab.challenges")}</span>{" "}
            <small>
              {t("lab.progress", { solved: challenges.length - unsolved.length, total: challenges.length })}
            </small>
          </Button>
        </ModeHeader>
        <TownWindow world={world} move={experiment} />
        <Sign reading={reading} />
        <div class="lab-desk">
          <div class="lab-controls" key={id}>
            {challenge && (
              <ChallengeCard challenge={challenge} goalsMet={world.goals.map((goal) => isMet(world, goal))} />
            )}
            <Sliders world={world} free={challenge?.free} onMove={move} />
            <div class={`panel lab-why ${isWon ? "won" : ""}`}>
              <p>
                {isWon && (
                  <b>
                    <Icon name="star" /> {t("lab.solved")}{" "}
                  </b>
                )}
                {why}
              </p>
              <SpeakButton text={`${spoken}\n${readingInWords(reading)}\n${adviceInWords(reading)}`} />
              {isWon && (
                <Button primary class="small" onPress={() => (unsolved[0] ? begin(unsolved[0]) : setPicking(true))}>
                  {t(unsolved[0] ? "lab.next" : "kit.continue")}
                </Button>
              )}
            </div>
            <div class="lab-host">
              <Model model="scientist" pose={isWon ? "cheer" : reason && "think"} scale={1.6} outline={3} />
            </div>
          </div>
          <Readings air={airOf(world)} />
        </div>
      </Screen>
      {isPicking && <ChallengePicker solved={solved.value} onPick={begin} onClose={() => setPicking(false)} />}
    </>
  );
}

/** The Air Lab: a town whose air follows seven sliders. */
export function Mode(): JSX.Element {
  const load = () => Promise.all([loadBundle("game", "cast", "scenery"), loadSolved()]);
  return (
    <Lazy name="lab-loading" load={load}>
      {() => <Lab />}
    </Lazy>
  );
}
