import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { speak } from "../../../platform/speech";
import { t } from "../../../platform";
import { Button, Icon, Model, type ButtonProps } from "../../../ui";
import { Page } from "../../../ui/kit/page";
import { SettingsDialog } from "../../../ui/settings/settings";
import type { Edge } from "../rules/edges";
import { MODES, type WayToPlay, type Thing, type Verb } from "../rules/vocabulary";
import { SoundButton } from "./sounds";
import "./pond-page.css";

/** Each hippo's colour, for its bar and its buttons. Its hat tells it apart as well. */
export const HIPPO_COLOURS: Record<Edge, string> = {
  bottom: "#FF8FB4",
  top: "#FFC933",
  left: "#AE93FF",
  right: "#55D48A",
};

/** The picture of a word. */
export function WordPicture({ word }: { word: Thing | Verb }): JSX.Element {
  return <Model class="pond-symbol" model={`pond-${word}`} scale={2.2} />;
}

/** A hippo's head in a disc of its colour. */
export function HippoFace({ edge, pose }: { edge: Edge; pose?: string }): JSX.Element {
  return (
    <span class="portrait pond-face" style={{ "--portrait-colour": HIPPO_COLOURS[edge] }} aria-hidden="true">
      <Model model={`hippo-${edge}`} pose={pose} portrait={72} />
    </span>
  );
}

/** The device's settings, under a name that says which part of the site they were opened from. */
export function SettingsButton({ round }: { round?: boolean }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button round={round} icon="gear" label={t("settings.title")} onPress={() => setOpen(true)}>
        {!round && t("settings.title")}
      </Button>
      {isOpen && <SettingsDialog name="hippos-settings" onClose={() => setOpen(false)} />}
    </>
  );
}

/** One of the pond's screens outside a match. */
export function PondPage(props: { name: string; onBack?: () => void; children: ComponentChildren }): JSX.Element {
  const tools = (
    <>
      <SoundButton />
      <SettingsButton round />
    </>
  );
  return (
    <Page name={props.name} title={t("mode.hippos")} class="pond-page" tools={tools} onBack={props.onBack}>
      <div class="pond-body">{props.children}</div>
    </Page>
  );
}

/** What a {@link Tile} is given. `badge` is an icon for its corner, which says the same as its `note`. */
export interface TileProps extends Pick<ButtonProps, "onPress" | "selected" | "disabled" | "autoFocus" | "shortcut"> {
  model: string;
  pose?: string;
  name: string;
  note?: ComponentChildren;
  badge?: string;
}

/** A choice that is a picture. It says its name when pressed, so nothing has to be read. */
export function Tile({ model, pose, name, note, badge, onPress, ...button }: TileProps): JSX.Element {
  const mark = button.selected ? "check" : badge;
  return (
    <Button {...button} class="pond-tile" onPress={() => (speak(name), void onPress())}>
      <Model model={model} pose={pose} scale={1.5} />
      {name}
      {note !== undefined && <small>{note}</small>}
      {mark && (
        <span class="pond-badge">
          <Icon name={mark} />
        </span>
      )}
    </Button>
  );
}

/** The three ways to play. Without `onPick` they only show which one it is. */
export function ModeTiles({ mode, onPick }: { mode: WayToPlay; onPick?: (mode: WayToPlay) => unknown }): JSX.Element {
  return (
    <div class="pond-tiles pond-modes" role="group" aria-label={t("hippos.modes")}>
      {MODES.map((each) => (
        <Tile
          model={`pond-${each}`}
          name={t(`hippos.mode.${each}`)}
          note={t(`hippos.mode.${each}.about`)}
          selected={each === mode}
          disabled={!onPick}
          onPress={() => onPick?.(each)}
        />
      ))}
    </div>
  );
}
