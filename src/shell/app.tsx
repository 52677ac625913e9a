import type { JSX } from "preact";
import { classroomHost, loadBundle } from "../platform";
import { Captions } from "../ui/kit/captions";
import { Lazy, route, type Route } from "../ui";
import { BOARD, MODES, ROOMS } from "./catalogue";
import { Notices } from "./notices";
import { Title } from "./title/title";

const loadPupilSide = (kind?: string) => (ROOMS.find((room) => room.kind === kind) ?? ROOMS[0]).pupil();

function RoutedPage({ to }: { to: Route }): JSX.Element {
  const board = BOARD;
  const mode = to.page === "mode" && MODES.get(to.mode);
  if (to.page === "setup" && board)
    return (
      <Lazy key={to.together} load={() => board.openSetup(to.together)}>
        {(setup) => setup}
      </Lazy>
    );
  if (to.page === "game" && board) return <Lazy load={() => board.openGame(to.start)}>{(game) => game}</Lazy>;
  if (to.page === "arcade")
    return <Lazy load={() => import("./arcade/arcade")}>{({ Arcade }) => <Arcade minigame={to.minigame} />}</Lazy>;
  if (mode) {
    const load = () => Promise.all([mode.load(), loadBundle(`mode-${to.mode}`)]);
    return (
      <Lazy key={to.mode} name={`${to.mode}-loading`} load={load}>
        {([{ Mode }]) => <Mode />}
      </Lazy>
    );
  }
  if (to.page === "class" && classroomHost.value) {
    const load = () => Promise.all([import("../classroom/pupil"), loadBundle("mode-pupil")]);
    return <Lazy load={load}>{([{ PupilPages }]) => <PupilPages loadSide={loadPupilSide} />}</Lazy>;
  }
  return <Title />;
}

/** The page: whichever part of the site the route names, under the notices and captions that all parts share. */
export function App(): JSX.Element {
  const to = route.value;
  return (
    <>
      <RoutedPage key={to.page === "game" ? to : to.page} to={to} />
      <Notices />
      <Captions />
    </>
  );
}
