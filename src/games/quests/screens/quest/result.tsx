import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce, t, words } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Button } from "../../../../ui";
import { Confetti } from "../../../../ui/kit/confetti";
import type { QuestView } from "../../protocol/quests";
import { totalStars } from "../../rules/fight";
import { goHome } from "../address";
import { Face, StarCount, Stars } from "../widgets";
import { playerIn } from "../wording";
import "./result.css";

/** Victory or defeat: why, the end of the story, and each problem's stars. Its children tell how the last answer went. */
export function Result({ quest, children }: { quest: QuestView; children: ComponentChildren }): JSX.Element {
  const { fight, titles, tale, guild } = quest;
  const isWon = fight.ending === "victory";
  const [headline, reason] = [t(isWon ? "quests.victory" : "quests.defeat"), t(`quests.ending.${fight.ending}`)];
  useEffect(() => announce(`${headline} ${reason}`), []);
  return (
    <>
      {isWon && <Confetti />}
      <div class="panel quest-summary" data-won={isWon}>
        <header>
          <h1>{headline}</h1>
          <b>{reason}</b>
        </header>
        <div class="quest-card-body" tabIndex={0}>
          <p>{words(tale)}</p>
          <ol>
            {titles.map((title, problem) => {
              const owner = playerIn(quest, fight.owners[problem]);
              return (
                <li>
                  <Face player={owner} />
                  <span>
                    <b>{words(title)}</b>
                    {quest.code && <small translate={false}>{owner.username}</small>}
                  </span>
                  <Stars count={fight.stars[problem] ?? 0} />
                </li>
              );
            })}
          </ol>
          {children}
        </div>
        <footer>
          <StarCount count={totalStars(fight)} />
          {!guild && <Button onPress={() => goHome()}>{t("quests.to-camp")}</Button>}
          <Button primary autoFocus onPress={() => (guild ? goHome(guild) : moveTo({ view: "plan" }))}>
            {t(guild ? "quests.to-guild" : "quests.again")}
          </Button>
        </footer>
      </div>
    </>
  );
}
