import type { JSX } from "preact";
import { MOST_PLAYERS } from "../../../../../systems/setup";
import { t } from "../../../../platform";
import { Button, nameOf, Portrait } from "../../../../ui";
import type { Seat } from "../lineup/seats";

/** What {@link SeatTabs} is given. */
export interface SeatTabsProps {
  seats: readonly Seat[];
  current: number;
  onOpen: (index: number) => void;
  onAdd: (isBot: boolean) => unknown;
}

/** The seats of a game with several players, of which one is being set up, and the ways to fill another. */
export function SeatTabs({ seats, current, onOpen, onAdd }: SeatTabsProps): JSX.Element {
  return (
    <div class="seat-tabs" role="group" aria-label={t("setup.players")}>
      {seats.map((seat, index) => (
        <Button class="toggle" selected={index === current} onPress={() => onOpen(index)}>
          <Portrait character={seat.character} size={44} />
          <span>
            <small>{t("setup.player", { number: index + 1 })}</small>
            <span translate={!seat.name}>{nameOf({ ...seat, bot: seat.isBot ? 0 : null })}</span>
          </span>
        </Button>
      ))}
      {seats.length < MOST_PLAYERS && (
        <>
          <Button class="small" icon="plus" autoFocus={seats.length === 1} onPress={() => onAdd(false)}>
            {t("setup.add-friend")}
          </Button>
          <Button class="small" icon="robot" onPress={() => onAdd(true)}>
            {t("setup.add-bot")}
          </Button>
        </>
      )}
    </div>
  );
}
