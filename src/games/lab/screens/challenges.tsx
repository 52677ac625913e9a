import type { JSX } from "preact";
import type { Challenge } from "../../../../content/schema/lab";
import { content, t, words } from "../../../platform";
import { Button, Dialog, Icon } from "../../../ui";
import { CardPicture } from "../../../ui/kit/card-picture";
import "./challenges.css";

/** A challenge with its goals, to be spoken. */
export function challengeInWords({ name, text, goals }: Challenge): string {
  return [name, text, ...goals.map((goal) => goal.text)].map((line) => words(line)).join("\n");
}

/** The challenge in hand, with a tick on each goal that holds. */
export function ChallengeCard({ challenge, goalsMet }: { challenge: Challenge; goalsMet: boolean[] }): JSX.Element {
  return (
    <section class="panel lab-challenge">
      <h2>{words(challenge.name)}</h2>
      <p>{words(challenge.text)}</p>
      <ul>
        {challenge.goals.map(({ text }, index) => {
          const met = goalsMet[index];
          return (
            <li class={met ? "met" : ""}>
              <span class="tick">{met && <Icon name="check" />}</span>
              <span class="unseen">{t(met ? "lab.goal-met" : "lab.goal-open")}</span> {words(text)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** What a {@link ChallengePicker} is given. */
export interface ChallengePickerProps {
  solved: readonly string[];
  /** With no challenge, it means free play. */
  onPick(challenge?: Challenge): void;
  onClose(): void;
}

/** Every challenge, with a star on those that are solved and the focus on the first that is not. */
export function ChallengePicker({ solved, onPick, onClose }: ChallengePickerProps): JSX.Element {
  const { challenges } = content.value.lab;
  const next = challenges.find(({ id }) => !solved.includes(id));
  return (
    <Dialog
      name="lab-challenges"
      title={t(next ? "lab.challenges" : "lab.all-solved")}
      class="lab-picker"
      onClose={onClose}
    >
      <ul>
        {challenges.map((challenge, index) => {
          const isDone = solved.includes(challenge.id);
          return (
            <li key={challenge.id}>
              <Button
                autoFocus={challenge === next}
                shortcut={index < 9 ? `${index + 1}` : undefined}
                onPress={() => onPick(challenge)}
              >
                <CardPicture picture={challenge.picture} />
                <span>{words(challenge.name)}</span>
                <small class={isDone ? "earned" : ""}>
                  <Icon name={isDone ? "star" : "play"} />
                  {t(isDone ? "lab.was-solved" : "lab.unsolved")}
                </small>
              </Button>
            </li>
          );
        })}
      </ul>
      <Button icon="flask" autoFocus={!next} onPress={() => onPick()}>
        {t("lab.free-play")}
      </Button>
    </Dialog>
  );
}
