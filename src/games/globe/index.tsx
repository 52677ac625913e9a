import type { JSX } from "preact";
import { loadBundle } from "../../platform";
import { Lazy } from "../../ui";
import { loadAtlas } from "./screens/atlas";
import { GlobeScreen } from "./screens/screen";
import { loadJourney } from "./screens/saved";

/** Globe Spinner: three clues to a country, and a passport to fill. It opens where it was left. */
export function Mode(): JSX.Element {
  return (
    <Lazy name="globe-loading" load={() => Promise.all([loadJourney(), loadAtlas(), loadBundle("cast")])}>
      {([saved]) => <GlobeScreen {...saved} />}
    </Lazy>
  );
}
