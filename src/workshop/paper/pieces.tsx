import type { JSX } from "preact";
import { CUP_SIZE } from "../../../components/pompom";
import type { Solution } from "../../../content/schema/air";
import type { Board } from "../../../content/schema/board";
import type { Character } from "../../../content/schema/character";
import { content, t, words } from "../../platform";
import { Icon, Model } from "../../ui";
import { Lungs, Pompom } from "../../ui/kit/lungs";
import { inRunsOf, PrintedPage } from "./page";

const PLAYERS_A_SHEET = 3;
const STARS_EACH = 24;
const SPARE_POMPOMS = 4;
const SOLUTIONS_EACH = 2;

function Mat({ character: { name, model, colour, abilities } }: { character: Character }): JSX.Element {
  const times = (count: number, piece: JSX.Element) => Array.from({ length: count }, () => <span>{piece}</span>);
  return (
    <li style={{ "--tone": colour }}>
      <div class="paper-mat">
        <h3>{t("hud.cup", { name: words(name) })}</h3>
        <Lungs count={0} />
        <div class="paper-stars">{times(STARS_EACH, <Icon name="star" />)}</div>
        {abilities.map((ability) => (
          <p>
            <b>{words(ability.name)}.</b> {words(ability.text)}
          </p>
        ))}
      </div>
      <div class="paper-bits">
        <div class="paper-token">
          <Model model={model} scale={2} />
          <Model model={model} scale={2} />
        </div>
        <div class="paper-counters">
          {times(CUP_SIZE + SPARE_POMPOMS, <Pompom />)}
          {times(1, <Icon name="shield" />)}
        </div>
      </div>
    </li>
  );
}

/** A Lung Cup, a token and counters for each character, and the Solutions that the board has a use for. */
export function PieceSheets({ board }: { board: Board }): JSX.Element {
  const { characters, solutions, spots } = content.value;
  const isOfUse = ({ action }: Solution) =>
    action.type === "clean"
      ? board.spaces.some((id) => spots.get(id ?? "")?.source === action.source)
      : board.shortcuts.length > 0;
  const hasCrates = board.cities.some(({ crate }) => crate);
  const tiles = hasCrates
    ? [...solutions.values()].filter(isOfUse).flatMap((solution) => Array<Solution>(SOLUTIONS_EACH).fill(solution))
    : [];
  return (
    <>
      {inRunsOf(PLAYERS_A_SHEET, [...characters.values()]).map((run, index) => (
        <PrintedPage kind="pieces" title={t("workshop.paper.fold")}>
          <ul class="paper-mats">
            {run.map((character) => (
              <Mat character={character} />
            ))}
          </ul>
          <ul class="paper-solutions">
            {(index === 0 ? tiles : []).map(({ name, model = "star", action }) => (
              <li>
                <Model model={model} scale={1.5} />
                <b>{words(name)}</b>
                {action.type === "clean" ? words(content.value.sources.get(action.source)?.name) : t("fork.shortcut")}
              </li>
            ))}
          </ul>
        </PrintedPage>
      ))}
    </>
  );
}
