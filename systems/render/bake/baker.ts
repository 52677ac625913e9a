/** One picture of a model. What is left out comes from the model's own view. */
export interface Shot {
  model: string;
  /** An unknown pose is the plain one. */
  pose?: string;
  /** Degrees that the model is turned about its upright axis. */
  yaw?: number;
  /** Degrees that the camera looks down. */
  pitch?: number;
  scale?: number;
  /** The width of the white rim, in CSS pixels. */
  outline?: number;
  /** Named colours to replace, each with `#RRGGBB` or a name from the palette. */
  colours?: Record<string, string>;
  /** Reused models that give way to others, or to nothing, such as an avatar's hair. */
  swaps?: Record<string, string | null>;
  /** Also bakes the shadow on the ground, and widens the picture to hold it. */
  shadow?: boolean;
  /** Gives every pose the same size and origin, so that one can replace another in a box. */
  steady?: boolean;
  /** Bakes a square close-up of the head, this many CSS pixels wide. */
  portrait?: number;
}

/** Where a picture lies, in CSS pixels. The origin is the model's foot, measured from the top left corner. */
export interface Placement {
  width: number;
  height: number;
  originX: number;
  originY: number;
  /** Pixels of the image to one CSS pixel. */
  resolution: number;
}

/** A baked shot. It is shared by everyone who asked for it: never close or transfer its bitmaps. */
export interface Baked extends Placement {
  image: ImageBitmap;
  /** The size of the image, and solid so that shadows merge: draw it at {@link SHADOW_OPACITY}. */
  shadow: ImageBitmap | null;
}

/** Turns shots into pictures. */
export interface Baker {
  /**
   * First asked, first served, but an `urgent` shot goes before the others. One asked for `atOnce` goes straight to the
   * worker, which then has it even if the page is busy for a while. Rejects if a model is unknown.
   */
  bake(shot: Shot, options?: { urgent?: boolean; atOnce?: boolean }): Promise<Baked>;
}

/** How strongly a ground shadow shows. */
export const SHADOW_OPACITY = 0.26;
