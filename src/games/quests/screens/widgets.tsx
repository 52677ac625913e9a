import type { ComponentChildren, JSX } from "preact";
import { t } from "../../../platform";
import { Button, Icon, Model } from "../../../ui";
import { AvatarPicture, AvatarPortrait, BackgroundPicture, EnemyPicture, type AvatarPose } from "./battle";
import type { Avatar } from "../rules/cast";
import type { Plan } from "../protocol/plan";
import type { Player } from "../protocol/quests";
import { lookOf, termsOf } from "./wording";
import "./widgets.css";

/** A rating out of five stars. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="quest-stars" role="img" aria-label={t("quests.rating", { count })}>
      {[1, 2, 3, 4, 5].map((star) => (
        <Model model="star" scale={1.8} outline={2} class={star <= count ? "" : "unearned"} />
      ))}
    </span>
  );
}

/** A number of stars. */
export function StarCount({ count }: { count: number }): JSX.Element {
  return (
    <b class="quest-star-count" role="img" aria-label={t("quests.stars", { count })}>
      <Icon name="star" />
      {count}
    </b>
  );
}

/** A player's head. */
export function Face({ player, size = 40 }: { player: Player; size?: number }): JSX.Element {
  return <AvatarPortrait avatar={lookOf(player)} size={size} class="quest-face" />;
}

/** An avatar on a floating island. */
export function AvatarStand({ avatar, pose }: { avatar: Avatar; pose?: AvatarPose }): JSX.Element {
  return (
    <div class="quest-plinth">
      <Model model="island" pitch={13} scale={1.9} class="quest-island" />
      <AvatarPicture avatar={avatar} pose={pose} size={320} class="quest-figure" />
    </div>
  );
}

/** A quest's enemy in its place, facing an `avatar` if there is one. */
export function Poster(props: Pick<Plan, "enemy" | "background"> & { size: number; avatar?: Avatar }): JSX.Element {
  const { enemy, background, size, avatar } = props;
  return (
    <div class={`quest-poster ${avatar ? "duel" : ""}`}>
      <BackgroundPicture background={background} size={size} class="quest-poster-place" />
      {avatar && <AvatarPicture avatar={avatar} size={size * 0.34} class="quest-poster-hero" />}
      <EnemyPicture enemy={enemy} size={size * 0.48} class="quest-poster-enemy" />
    </div>
  );
}

/** A quest's topic, difficulty, language and length. */
export function Terms({ plan }: { plan: Plan }): JSX.Element {
  return (
    <ul class="quest-terms">
      {termsOf(plan).map((term) => (
        <li>{term}</li>
      ))}
    </ul>
  );
}

/** A party's or a guild's code, which a screen reader spells out. */
export function JoinCode({ label, code }: { label: string; code: string }): JSX.Element {
  return (
    <div class="quest-code">
      <b>{label}</b>
      <p role="img" aria-label={[...code].join(" ")} translate={false}>
        {[...code].map((character) => (
          <span>{character}</span>
        ))}
      </p>
    </div>
  );
}

/** What a {@link Tiles} is given. */
export interface TilesProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  onChange(value: Value): void;
  nameOf(value: Value): string;
  /** Leaves the names to screen readers and tooltips. */
  isWordless?: boolean;
  children(value: Value): ComponentChildren;
}

/** A row of pictures of which one is picked. The picked one has a tick, so that colour is not the only sign. */
export function Tiles<Value>(props: TilesProps<Value>): JSX.Element {
  const { label, values, value, onChange, nameOf, isWordless, children } = props;
  return (
    <div class={`quest-tiles ${isWordless ? "wordless" : ""}`} role="group" aria-label={label}>
      <b aria-hidden="true">{label}</b>
      <div>
        {values.map((each) => (
          <Button round={isWordless} label={nameOf(each)} selected={each === value} onPress={() => onChange(each)}>
            {children(each)}
            {!isWordless && <span>{nameOf(each)}</span>}
            {each === value && <Icon name="check" />}
          </Button>
        ))}
      </div>
    </div>
  );
}
