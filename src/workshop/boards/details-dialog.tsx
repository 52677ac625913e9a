import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Board } from "../../../content/schema/board";
import type { Text } from "../../../content/text";
import { language, listOf, t, words } from "../../platform";
import { Button, Dialog, Toggle } from "../../ui";
import { edited, newId, originals, saveEntry, saveEdits } from "../content";
import { fieldsOf, RemoveButton, Stepper } from "../fields";
import { ResetButton } from "../reset-button";
import { NameField } from "../text-fields";
import { ownWords, textIn } from "../texts";
import { closedToCities, LENGTHS, lossesOf, freeSpaceForCity, shortestOf, withLength } from "./board-rules";
import { isCityShared, withOwnCity } from "./sharing";

function CityRow({ board, index }: { board: Board; index: number }): JSX.Element | null {
  const stop = board.cities[index];
  const city = edited.value.cities.get(stop.city);
  if (!city) return null;
  const name = words(city.name);
  const set = (fields: Partial<typeof stop>) =>
    saveEntry("boards", { ...board, cities: board.cities.with(index, { ...stop, ...fields }) });
  const field = fieldsOf(stop, set);
  const rename = (name: Text) => {
    const group = `${board.id} city ${index}`;
    if (!isCityShared(city.id, board, edited.peek(), originals.peek()))
      return saveEntry("cities", { ...city, name }, group);
    const own = { ...city, id: newId("city"), name: textIn(language.peek(), ownWords(name, language.peek())) };
    saveEdits(withOwnCity(board, city.id, own), group);
  };
  return (
    <li class="workshop-row city-row">
      <NameField isQuiet label={t("workshop.board.city", { number: index + 1 })} value={city.name} onChange={rename} />
      <b aria-live="polite">{t("workshop.board.space", { space: stop.space })}</b>
      <Stepper label={name} range={[1, board.spaces.length]} skips={closedToCities(board)} {...field("space")} />
      <Toggle label={t("workshop.board.crate")} {...field("crate")} />
      <RemoveButton
        name={name}
        onPress={() => saveEntry("boards", { ...board, cities: board.cities.filter((other) => other !== stop) })}
      />
    </li>
  );
}

/** What a change of length has done to a board, beside changing its length. */
function lossesInWords(before: Board, after: Board): string {
  const { moved, ...lost } = lossesOf(before, after);
  const names = listOf(moved.map((id) => words(edited.value.cities.get(id)?.name)));
  const counts = Object.entries(lost).map(([kind, count]) => count > 0 && t(`workshop.board.lost-${kind}`, { count }));
  return [names && t("workshop.board.moved", { names }), ...counts].filter(Boolean).join(" ");
}

/** A board's name, length and cities. */
export function DetailsDialog({ board, onClose }: { board: Board; onClose: () => void }): JSX.Element {
  // A run of presses on the length counts from the board as it was, so one too many costs no spots.
  const [run, setRun] = useState<{ from: Board; to: string }>();
  const length = board.spaces.length;
  const free = freeSpaceForCity(board);
  const from = run?.to === JSON.stringify(board) ? run.from : board;
  const losses = lossesInWords(from, board);
  function resize(next: number): void {
    saveEntry("boards", withLength(from, next), `${board.id} length`);
    setRun({ from, to: JSON.stringify(edited.peek().boards.get(board.id)) });
  }
  function addCity(space: number): void {
    const city = { id: newId("city"), name: textIn(language.value, t("workshop.board.new-city")) };
    const cities = [...board.cities, { city: city.id, space, crate: false }];
    saveEdits([
      { collection: "cities", id: city.id, entry: city },
      { collection: "boards", id: board.id, entry: { ...board, cities } },
    ]);
  }
  return (
    <Dialog name="workshop-details" class="workshop-wide" title={t("workshop.board.details")} onClose={onClose}>
      <div class="workshop-row bottom">
        <NameField
          autoFocus
          label={t("setup.name")}
          value={board.name}
          onChange={(name) => saveEntry("boards", { ...board, name }, `${board.id} name`)}
        />
        <div class="workshop-row">
          <b aria-live="polite">{t("workshop.board.length", { count: length })}</b>
          <Stepper
            label={t("workshop.board.length", { count: length })}
            value={length}
            range={[shortestOf(board), Math.max(length, LENGTHS[1])]}
            onChange={resize}
          />
        </div>
      </div>
      <p class={losses ? "workshop-hint" : "unseen"} role="status">
        {losses}
      </p>
      <h3>{t("workshop.board.cities")}</h3>
      <ul class="city-rows">
        {board.cities.map((_, index) => (
          <CityRow key={index} board={board} index={index} />
        ))}
      </ul>
      <div class="workshop-row">
        <Button class="small" icon="plus" disabled={!free} onPress={() => free && addCity(free)}>
          {t("workshop.board.add-city")}
        </Button>
        <ResetButton collection="boards" id={board.id} onDelete={onClose} />
        <Button primary class="small push" icon="check" onPress={onClose}>
          {t("workshop.done")}
        </Button>
      </div>
    </Dialog>
  );
}
