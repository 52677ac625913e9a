import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../../platform";
import { Icon } from "../../../../ui";
import { Pompom } from "../../../../ui/kit/lungs";
import "./figures.css";

function Figure(props: { label: string; value: number; children: ComponentChildren }): JSX.Element {
  return (
    <b class="figure-of" role="img" aria-label={props.label} title={props.label}>
      {props.children}
      {props.value}
    </b>
  );
}

/** A number of Stars. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <Figure label={t("hud.stars", { count })} value={count}>
      <Icon name="star" />
    </Figure>
  );
}

/** A number of pompoms. */
export function Pompoms({ count }: { count: number }): JSX.Element {
  return (
    <Figure label={t("hud.pompoms", { count })} value={count}>
      <Pompom />
    </Figure>
  );
}

/** A bar that is filled from 0 to 1. The words beside it carry its meaning. */
export function Bar({ share, class: extra = "" }: { share: number; class?: string }): JSX.Element {
  return <span class={`share-bar ${extra}`} style={{ "--share": Math.min(1, share) }} aria-hidden="true" />;
}
