import type { JSX } from "preact";
import pictures from "site:pictures";
import { content } from "../../platform";
import { fileIn } from "../../platform/folder";
import { Icon } from "./icon";
import { Model } from "./model";
import "./card-picture.css";

/** A model or an icon by its name, with nothing around it. A name that is neither shows a maple leaf. */
export function Picture({ picture = "" }: { picture?: string }): JSX.Element {
  if (pictures.names.includes(picture))
    return <img class="picture" alt="" src={fileIn(pictures.folder, `${picture}.svg`)} />;
  if (content.value.models.has(picture)) return <Model class="picture" model={picture} scale={1.6} />;
  return (
    <span class="picture">
      <Icon name="maple" />
    </span>
  );
}

/** A card's picture, afloat over a little island in the sky. It fills whatever box it is given. */
export function CardPicture({ picture }: { picture?: string }): JSX.Element {
  return (
    <div class="card-picture" aria-hidden="true">
      <Model class="far-cloud" model="cloud" />
      <Model class="near-cloud" model="cloud-2" />
      <div class="diorama">
        <Model class="ground" model="card-island" />
        <Picture picture={picture} />
      </div>
    </div>
  );
}
