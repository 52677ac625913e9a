import type { JSX } from "preact";
import type { Baked, Shot } from "../../../../../systems/render/bake/baker";
import { baker } from "../../../../platform/art";
import { type Avatar, type BackgroundId, type EnemyId, SWATCHES } from "../../rules/cast";
import { AVATAR_BOX, avatarShot } from "../../view/avatar-shot";
import { ENEMY_ROOM } from "../../view/layout";
import { Painting, type Picture } from "./painting";

/** What every picture is given. All are decorative, and shrink to fit. */
interface PictureProps {
  /** In CSS pixels: a portrait's or a background's width, or about a whole figure's height. */
  size?: number;
  class?: string;
}

/** An avatar's mood in a picture. */
export type AvatarPose = "plain" | "cheer" | "oops" | "think";

type AvatarProps = PictureProps & { avatar: Avatar; pose?: AvatarPose };

/** A picture at life size or more is the one that a child watches, so it goes before a form's small samples. */
const bake = (shot: Shot): Promise<Baked> => baker.bake(shot, { urgent: (shot.scale ?? 0) >= 1 });

function Figure({ shot, class: extra }: { shot: Shot; class?: string }): JSX.Element {
  return <Painting subject={shot} make={() => bake(shot)} class={extra} />;
}

/** An avatar from head to foot. The picture has one size whatever the choices, so a form does not jump. */
export function AvatarPicture({ avatar, pose, size = 220, class: extra }: AvatarProps): JSX.Element {
  const scale = size / AVATAR_BOX.height;
  const shot = { ...avatarShot(avatar), pose, scale };
  async function make(): Promise<Picture> {
    const { image, originX, originY, resolution } = await bake(shot);
    const pixels = (units: number, origin = 0) => Math.round((units * scale - origin) * resolution);
    const sheet = new OffscreenCanvas(pixels(AVATAR_BOX.width), pixels(AVATAR_BOX.height));
    sheet.getContext("2d")?.drawImage(image, pixels(-AVATAR_BOX.x, originX), pixels(-AVATAR_BOX.y, originY));
    return { image: sheet, width: sheet.width / resolution };
  }
  return <Painting subject={shot} make={make} class={extra} />;
}

/** An avatar's head in a disc, tinted like its outfit. */
export function AvatarPortrait({ avatar, pose, size = 48, class: extra = "" }: AvatarProps): JSX.Element {
  const style = { "--portrait-size": `${size}px`, "--portrait-colour": SWATCHES.outfit[avatar.outfit] };
  const shot = avatarShot(avatar);
  const swaps = { ...shot.swaps, "avatar-tool-pinwheel": null, "avatar-ride-feet": null };
  return (
    <span class={`portrait ${extra}`} style={style} aria-hidden="true">
      <Figure shot={{ ...shot, swaps, pose, portrait: size }} />
    </span>
  );
}

/** An enemy, as it stands before a fight. */
export function EnemyPicture({ enemy, size = 120, class: extra }: PictureProps & { enemy: EnemyId }): JSX.Element {
  return <Figure shot={{ model: enemy, scale: size / ENEMY_ROOM.height }} class={extra} />;
}

/** A background in clean air, 16 wide to 9 high. */
export function BackgroundPicture(props: PictureProps & { background: BackgroundId }): JSX.Element {
  const { background, size = 176 } = props;
  const make = async () => (await import("./thumbnail")).paintThumbnail(background, size);
  return <Painting subject={[background, size]} make={make} class={props.class} />;
}
