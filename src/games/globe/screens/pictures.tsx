import type { JSX } from "preact";
import type { Country } from "../../../../content/schema/country";
import { t } from "../../../platform";
import { Picture } from "../../../ui/kit/card-picture";
import { Icon } from "../../../ui";
import { CLUES } from "../rules/world";
import { atlas } from "./atlas";

const addressOf = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** A picture of the atlas, or else a card's picture or a model. */
export function CluePicture({ picture = "" }: { picture?: string }): JSX.Element {
  const svg = atlas.value.pictures[picture];
  return typeof svg === "string" ? <img class="picture" alt="" src={addressOf(svg)} /> : <Picture picture={picture} />;
}

/** A country's flag, as decoration. One that the atlas lacks is a plain pennant. */
export function Flag({ country: { id, flag } }: { country: Country }): JSX.Element {
  const svg = atlas.value.flags[id];
  if (flag.picture) return <CluePicture picture={flag.picture} />;
  if (svg) return <img class="globe-flag" alt="" src={addressOf(svg)} />;
  return (
    <span class="picture">
      <Icon name="flag" />
    </span>
  );
}

/** The picture of one of a country's clues. With no country it is face down. */
export function ClueArt({ clue, country }: { clue: (typeof CLUES)[number]; country?: Country }): JSX.Element {
  const art =
    country && (clue === "flag" ? <Flag country={country} /> : <CluePicture picture={country[clue].picture} />);
  return <div class="globe-clue-art">{art ?? <Icon name="question" />}</div>;
}

/** Up to three stars. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="globe-stars" role="img" aria-label={t("globe.stars", { count })}>
      {CLUES.map((_, star) => (
        <span class={star < count ? "" : "missing"}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
