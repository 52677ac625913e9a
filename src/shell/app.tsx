import type { JSX } from "preact";
import { MODES } from "./catalogue";
import { loadBundle } from "../platform/content";
import { classroomHost } from "../platform/host";
import { Captions } from "../ui/kit/captions";
import { Lazy } from "../ui/kit/lazy";
import { Notices } from "./notices";
import { route, type Route } from "../ui/route";
import { Title } from "./title/title";

async function loadSetup(): Promise<typeof import("../games/trail/screens/setup/setup")> {
  const [code] = await Promise.all([import("../games/trail/screens/setup/setup"), loadBundle("game")]);
  return code;
}

function Page({ place }: { place: Route }): JSX.Element {
  switch (place.page) {
    case "setup":
      return (
        <Lazy load={loadSetup}>
          {({ SetupScreen }) => <SetupScreen key={place.together} together={place.together} />}
        </Lazy>
      );
    case "game":
      return (
        <Lazy load={async () => (await import("../games/trail/screens/game/game")).openGame(place.start)}>
          {(game) => game}
        </Lazy>
      );
    case "arcade":
      return <Lazy load={() => import("./arcade/arcade")}>{({ Arcade }) => <Arcade minigame={place.minigame} />}</Lazy>;
    case "mode": {
      const mode = MODES.get(place.mode);
      if (!mode) return <Title />;
      const load = () => Promise.all([mode.load(), loadBundle(`mode-${place.mode}`)]);
      return (
        <Lazy key={place.mode} name={`${place.mode}-loading`} load={load}>
          {([{ Mode }]) => <Mode />}
        </Lazy>
      );
    }
    case "class": {
      if (!classroomHost.value) return <Title />;
      const load = () => Promise.all([import("../classroom/pupil"), loadBundle("mode-pupil")]);
      return <Lazy load={load}>{([{ Classroom }]) => <Classroom />}</Lazy>;
    }
    case "title":
      return <Title />;
  }
}

/** The page: whichever part of the site the route names, under the notices and captions that all parts share. */
export function App(): JSX.Element {
  const place = route.value;
  return (
    <>
      <Page key={place.page === "game" ? place : place.page} place={place} />
      <Notices />
      <Captions />
    </>
  );
}
