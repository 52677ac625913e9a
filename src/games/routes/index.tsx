import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { content, loadBundle, sound } from "../../platform";
import { Lazy, useStep } from "../../ui";
import { CampaignLevel } from "./screens/level/campaign";
import { LevelMap } from "./screens/map/map";
import { goTo, loadProgress, playing } from "./screens/saved";
import { VoyageScreen } from "./screens/level/voyage";

function StarRoutes(): JSX.Element {
  const place = playing.value;
  const level = place && place !== "open" ? content.value.routes.get(place.level) : undefined;
  const lastLevel = useRef<string>();
  lastLevel.current = level?.id ?? lastLevel.current;
  const toMap = () => goTo(null);
  useStep(JSON.stringify(place), (step) => goTo(JSON.parse(step)));
  useEffect(() => sound.setMusic("routes"), []);

  if (place === "open") return <VoyageScreen onBack={toMap} />;
  return level ? (
    <CampaignLevel key={level.id} level={level} onBack={toMap} />
  ) : (
    <LevelMap cameFrom={lastLevel.current} />
  );
}

/** Star Routes: a finite state machine, flown as a probe between planets. It opens where it was left. */
export function Mode(): JSX.Element {
  const load = () => Promise.all([loadBundle("cast", "scenery"), loadProgress()]);
  return (
    <Lazy name="routes-loading" load={load}>
      {() => <StarRoutes />}
    </Lazy>
  );
}
