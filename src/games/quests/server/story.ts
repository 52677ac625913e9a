import { createRandom, shuffled } from "../../../../components/random";
import type { Text, Values } from "../../../../content/text";
import { backgroundKey, enemyKey } from "../rules/cast";
import type { Plan } from "../protocol/plan";
import { builtInGame, inEveryLanguage, say } from "../../../classroom/server/words";
import type { StoredProblem } from "./problems";
import { wordsOf } from "./problems/wording";

/** A quest's storyline, with a chapter before each problem. A model's is in one language. */
export interface Story {
  opening: Text;
  chapters: Text[];
  victory: Text;
  defeat: Text;
}

/** The numbers of the strings `story.<background>.scene-N`, `story.<enemy>.trick-N` and `story.lead-N`. */
const THREE = [1, 2, 3];

const worded = (language: string, key: string, values?: Values): string =>
  say(builtInGame().content, language, key, values);

/** What a problem is called. */
export function titleOf(problem: StoredProblem, language: string): string {
  return wordsOf(problem, language).title;
}

/** What a quest's enemy and place are called. */
export function namesOf({ enemy, background }: Plan, language: string): { enemy: string; place: string } {
  return { enemy: worded(language, enemyKey(enemy)), place: worded(language, backgroundKey(background)) };
}

/** The built-in storyline: the party arrives, the place and the enemy take turns to test it, and the enemy makes a last stand. */
export function tellStory(plan: Plan, problems: StoredProblem[], seed: string): Story {
  const { enemy, background, title, description } = plan;
  const random = createRandom("story", seed);
  const [tricks, scenes, leads] = [0, 1, 2].map(() => shuffled(random, THREE));
  const middle = THREE.flatMap((_, turn) => [`${enemy}.trick-${tricks[turn]}`, `${background}.scene-${scenes[turn]}`]);
  const beats = [`${background}.arrival`, ...middle.slice(0, problems.length - 2), `${enemy}.last-stand`];

  const passage = (keys: string[], problem?: StoredProblem): Text =>
    inEveryLanguage((language) => {
      const values = {
        ...{ ...namesOf(plan, language), title, description, count: problems.length },
        skill: worded(language, `story.skill.${plan.topic}`),
        problem: problem ? titleOf(problem, language) : "",
      };
      return keys.map((key) => worded(language, `story.${key}`, values)).join(" ");
    });

  return {
    opening: passage([`${background}.before`, `${enemy}.comes`, ...(description ? ["letter"] : []), "call"]),
    chapters: problems.map((problem, index) => passage([beats[index], `lead-${leads[index % leads.length]}`], problem)),
    victory: passage([`${enemy}.beaten`, `${background}.after`]),
    defeat: passage(["defeat"]),
  };
}
