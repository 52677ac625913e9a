import type { JSX } from "preact";
import { content, t, words } from "../../../../platform";
import { Button, Choices, Dialog } from "../../../../ui";
import type { Trip } from "../lineup/lineup";

/** The choice of season, and of board where there is more than one. */
export function TripDialog(props: { trip: Trip; onChange: (trip: Trip) => void; onClose: () => void }): JSX.Element {
  const { trip, onChange, onClose } = props;
  const boards = [...content.value.boards.values()].map(({ id, name, spaces }) => ({
    value: id,
    name: t("setup.board-size", { name: words(name), count: spaces.length }),
  }));
  const seasons = [...content.value.seasons.values()].map(({ id, name, icon }) => ({
    value: id,
    name: words(name),
    icon,
  }));
  return (
    <Dialog name="trip" class="trip" title={t("setup.trip")} onClose={onClose}>
      {boards.length > 1 && (
        <>
          <Choices
            label={t("setup.board")}
            value={trip.board}
            choices={boards}
            onChange={(board) => onChange({ ...trip, board })}
          />
          <p>{words(content.value.boards.get(trip.board)?.text)}</p>
        </>
      )}
      <Choices
        label={t("setup.season")}
        value={trip.season}
        choices={seasons}
        onChange={(season) => onChange({ ...trip, season })}
      />
      <p>{t("setup.season-hint")}</p>
      <Button primary autoFocus onPress={onClose}>
        {t("setup.done")}
      </Button>
    </Dialog>
  );
}
