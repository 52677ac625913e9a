import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { content, loadBundle } from "../../platform";
import { Model } from "./model";
import "./backdrop.css";

const PEAKS = ["mountain", "mountain-2", "mountain-3", "mountain"];
const CLOUDS = ["cloud", "cloud-2", "cloud-2", "cloud"];

/** The sunny sky behind the menus. Its models arrive after the screen can be used, and it does without them if they fail. */
export function Backdrop(): JSX.Element {
  useEffect(() => void loadBundle("cast").catch(() => {}), []);
  return (
    <div class="backdrop" aria-hidden="true">
      <div class="peaks">
        {PEAKS.map((model) => (
          <Model model={model} pitch={10} scale={1.5} colours={{ rock: "#8FB4F0" }} />
        ))}
      </div>
      <div class="clouds">
        {CLOUDS.map((model) => (
          <Model model={model} />
        ))}
      </div>
      <div class="cloud-bank" />
    </div>
  );
}

/** A character on a little floating island. A mod's character with no `<model>-stand` of its own stands on a plain one. */
export function HeroStand({ model, pose }: { model: string; pose?: string }): JSX.Element {
  const stand = `${model}-stand`;
  return (
    <div class="hero-stand">
      {content.value.models.has(stand) ? (
        <Model model={stand} pose={pose} />
      ) : (
        <>
          <Model class="plain-island" model="island" pitch={13} scale={1.5} />
          <Model class="on-island" model={model} pose={pose} scale={2} />
        </>
      )}
    </div>
  );
}
