/** A place in a scene. The unit is about one pixel on a laptop; x is right and y is down. */
export interface Point {
  x: number;
  y: number;
}

/** How wide and how high something is. */
export interface Size {
  width: number;
  height: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Point, Size {}
