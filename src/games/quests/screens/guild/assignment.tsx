import type { JSX } from "preact";
import { ask } from "../../../../net/client";
import { language, t } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Button } from "../../../../ui";
import { Trouble } from "../../../../ui/kit/trouble";
import { useAction } from "../../../../ui/requests";
import type { Assignment } from "../../protocol/guilds";
import { QUEST_ROUTES, type Player } from "../../protocol/quests";
import { Face, Poster, StarCount, Terms } from "../widgets";

/** What an {@link AssignmentCard} is given. Only the leader has `onRemove`. */
export interface AssignmentProps {
  assignment: Assignment;
  members: Player[];
  /** Whether playing it is the obvious next thing to do. */
  isNext: boolean;
  /** The player's unfinished try at it. */
  begun?: string;
  onRemove?(): void;
}

/** A quest that the guild has been set: the ways to play it, and how far each member has come. */
export function AssignmentCard({ assignment, members, isNext, begun, onRemove }: AssignmentProps): JSX.Element {
  const { id, plan, progress } = assignment;
  const { refused, run } = useAction();
  const won = progress.filter(({ state }) => state === "won").length;
  const isFresh = isNext && !begun;
  const undertake = (isParty: boolean) =>
    run(ask(QUEST_ROUTES.undertake, { assignment: id, isParty, spoken: language.value }), ({ quest }) =>
      moveTo({ quest }),
    );
  return (
    <li class="quest-assignment">
      <Poster {...plan} size={200} />
      <div class="stack">
        <header class="row">
          <h3>{plan.title}</h3>
          {onRemove && <Button round icon="bin" label={t("quests.unassign")} onPress={onRemove} />}
        </header>
        <Terms plan={plan} />
        <div class="row">
          {begun && (
            <Button
              class="small"
              icon="play"
              primary={isNext}
              autoFocus={isNext}
              onPress={() => moveTo({ quest: begun })}
            >
              {t("kit.continue")}
            </Button>
          )}
          <Button class="small" icon="person" primary={isFresh} autoFocus={isFresh} onPress={() => undertake(false)}>
            {t("quests.solo")}
          </Button>
          <Button class="small" icon="people" onPress={() => undertake(true)}>
            {t("quests.party")}
          </Button>
        </div>
        <Trouble refused={refused} />
      </div>
      <details open={members.length <= 8}>
        <summary>
          <b>{t("quests.won-by", { won, members: members.length })}</b>
          <span class="quest-bar" style={{ "--share": won / members.length }} />
        </summary>
        <ul class="quest-progress">
          {members.map((member) => {
            const {
              state = "not-begun",
              solved = 0,
              stars = 0,
            } = progress.find((best) => best.member === member.id) ?? {};
            return (
              <li>
                <Face player={member} />
                <b translate={false}>{member.username}</b>
                {stars > 0 && <StarCount count={stars} />}
                <b class="quest-state" data-state={state}>
                  {t(`quests.state.${state === "tried" ? "lost" : state}`, { solved, problems: plan.problems })}
                </b>
              </li>
            );
          })}
        </ul>
      </details>
    </li>
  );
}
