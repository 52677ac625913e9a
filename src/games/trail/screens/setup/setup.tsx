import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { LEVELS } from "../../../../../content/vocabulary";
import { seedFrom } from "../../../../../components/random";
import type { DifficultyPick } from "../../../../../components/token";
import { content, parameter, settings, t } from "../../../../platform";
import { Backdrop, Button, Choices, goTo, Icon, nameOf, Screen, titleOf, useStep } from "../../../../ui";
import { bakeAhead } from "../board/first-screen";
import { HeroPicker } from "./hero-picker";
import { keepLineup, openLineup, type Lineup, type Trip } from "../lineup/lineup";
import { SeatTabs } from "./seat-tabs";
import { addSeat, changeSeat, playerOf, type Seat } from "../lineup/seats";
import { TripDialog } from "./trip";
import "./setup.css";

const LONGEST_NAME = 14;

function setupOf(seats: Seat[], trip: Trip) {
  const typed = parameter("seed");
  const seed = typed === null ? crypto.getRandomValues(new Uint32Array(1))[0] : seedFrom(typed);
  const players = seats.map((seat) => playerOf(content.value, seat));
  return { seed, players, ...trip };
}

/** Who plays, as whom and how hard. Its defaults make a game, so Enter alone starts one. */
export function SetupScreen({ together }: { together: boolean }): JSX.Element {
  const withOneMore = (before: Seat[], isBot: boolean) =>
    addSeat(content.value, before, isBot, settings.value.earlyReader);
  const [lineup, setLineup] = useState(() => openLineup(together));
  const { seats, trip = content.value.rules.defaults } = lineup;
  const update = (next: Lineup) => (keepLineup(together, next), setLineup(next));
  const setSeats = (next: Seat[]) => update({ ...lineup, seats: next });
  const setTrip = (next: Trip) => update({ seats, trip: next });
  const [current, setCurrent] = useState(0);
  const [isTripOpen, setIsTripOpen] = useState(false);
  useStep(isTripOpen ? "trip" : "", (step) => setIsTripOpen(step === "trip"));
  // The board is made ready while the players choose. If that fails, Start tries again and says so.
  useEffect(() => {
    const stop = new AbortController();
    Promise.all([bakeAhead(trip.board, stop.signal), import("../game/game")])
      .then(([, { warmUpGame }]) => (stop.signal.aborted ? undefined : warmUpGame(setupOf(seats, trip), stop.signal)))
      .catch(() => {});
    return () => stop.abort();
  }, [trip.board, trip.season]);

  const seat = seats[current];
  const change = (fields: Partial<Seat>) => setSeats(changeSeat(seats, current, fields));
  const show = (next: Seat[]) => (setSeats(next), setCurrent(next.length - 1));
  const picks: DifficultyPick[] = seat.isBot ? [...LEVELS] : [...LEVELS, "auto"];
  function start(): void {
    keepLineup(together, null);
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    goTo({ page: "game", start: { id, setup: setupOf(seats, trip) } }, "replaceState");
  }
  const isReady = !together || seats.length > 1;
  return (
    <Screen name="setup" label={t(together ? "title.together" : "title.solo")} class="setup">
      <Backdrop />
      <header>
        <Button icon="back" shortcut="Escape" onPress={() => goTo({ page: "title" })}>
          {t("kit.back")}
        </Button>
        <h1 class={together ? "unseen" : "ribbon"}>{t("setup.pick")}</h1>
        {together && (
          <SeatTabs
            seats={seats}
            current={current}
            onOpen={setCurrent}
            onAdd={(isBot) => show(withOneMore(seats, isBot))}
          />
        )}
      </header>
      <HeroPicker picked={seat.character} onPick={(character) => change({ character })} />
      <footer>
        <div class="panel options">
          {together && !seat.isBot && (
            <label class="choices">
              <b>{t("setup.name")}</b>
              <input
                class="text-field"
                type="text"
                autocomplete="off"
                maxLength={LONGEST_NAME}
                value={seat.name}
                placeholder={nameOf({ character: seat.character })}
                onInput={(event) => change({ name: event.currentTarget.value })}
              />
            </label>
          )}
          <Choices
            label={t(seat.isBot ? "setup.bot-level" : "setup.questions")}
            value={seat.difficulty}
            choices={picks.map((value) => ({ value, name: t(`level.${value}`) }))}
            onChange={(difficulty) => change({ difficulty })}
          />
          <div class="choices">
            <b>{t("setup.trip")}</b>
            <Button
              class="small"
              icon={content.value.seasons.get(trip.season)?.icon}
              onPress={() => setIsTripOpen(true)}
            >
              {content.value.boards.size > 1 ? titleOf("boards", trip.board) : titleOf("seasons", trip.season)}
            </Button>
          </div>
          {current > 0 && (
            <Button
              round
              icon="close"
              label={t("setup.remove")}
              onPress={() => show(seats.filter((other) => other !== seat))}
            />
          )}
        </div>
        <div class="action-bar">
          <Button primary autoFocus={isReady} disabled={!isReady} class="start" onPress={start}>
            {t("setup.start")}
            <Icon name="play" />
          </Button>
        </div>
      </footer>
      {isTripOpen && <TripDialog trip={trip} onChange={setTrip} onClose={() => setIsTripOpen(false)} />}
    </Screen>
  );
}
