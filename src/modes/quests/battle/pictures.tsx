import type { JSX } from "preact";
import { Model } from "../../../ui/kit/model";
import { type Avatar, type BackgroundId, type EnemyId, SWATCHES } from "../cast";

/** What every picture is given. All are decorative, need the bundles `cast` and `scenery`, and shrink to fit. */
interface PictureProps {
  /** In CSS pixels: a portrait's or a background's width, or a whole figure's height. */
  size?: number;
  class?: string;
}

/** An avatar's mood in a picture. */
export type AvatarPose = "plain" | "cheer" | "oops" | "think";

/** An avatar from head to foot. */
export function AvatarPicture(props: PictureProps & { avatar: Avatar; pose?: AvatarPose }): JSX.Element {
  const { avatar, size = 220, ...rest } = props;
  return <Model model="ranger" scale={size / 120} colours={{ skin: SWATCHES.skin[avatar.skin] }} {...rest} />;
}

/** An avatar's head in a disc. */
export function AvatarPortrait(props: PictureProps & { avatar: Avatar; pose?: AvatarPose }): JSX.Element {
  const { avatar, size = 48, ...rest } = props;
  return <Model model="ranger" portrait={size} colours={{ skin: SWATCHES.skin[avatar.skin] }} {...rest} />;
}

/** An enemy: as it fights, gloating over a win, or washed clean by a loss. */
export function EnemyPicture(
  props: PictureProps & { enemy: EnemyId; pose?: "plain" | "gloat" | "clean" },
): JSX.Element {
  return <Model model="king-smog" scale={(props.size ?? 120) / 160} pose={props.pose} class={props.class} />;
}

/** A background in clean air, 16 wide to 9 high. */
export function BackgroundPicture(props: PictureProps & { background: BackgroundId }): JSX.Element {
  return <Model model="card-island" scale={(props.size ?? 176) / 220} class={props.class} />;
}
