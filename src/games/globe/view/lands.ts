import { geoArea, geoCentroid, geoContains, geoDistance } from "d3-geo";

/** A longitude and a latitude, in degrees. */
export type Point = [number, number];

/** An outline, with the circle that holds it, so that one behind the globe can be skipped. */
export interface Land {
  outline: GeoJSON.MultiPolygon;
  centre: Point;
  /** In radians. */
  reach: number;
}

/** The nearest that the globe comes, as a multiple of its size. */
const MOST_ZOOM = 3.5;

/** Measures outlines. */
export function landsOf(outlines: readonly GeoJSON.MultiPolygon[]): Land[] {
  return outlines.map((outline) => {
    const centre = geoCentroid(outline);
    const corners = outline.coordinates.flat(2) as Point[];
    return { outline, centre, reach: Math.max(...corners.map((corner) => geoDistance(centre, corner))) };
  });
}

/** The land that a point is on. The smallest countries have none at this scale. */
export function landAt(lands: readonly Land[], point: Point): Land | undefined {
  return lands.find(({ outline, centre, reach }) => geoDistance(centre, point) <= reach && geoContains(outline, point));
}

/** How near to come so that a land is easy to see, with its neighbours still around it. */
export function zoomFor(land: Land | undefined): number {
  return land ? Math.max(1, Math.min(MOST_ZOOM, 0.36 / Math.sqrt(geoArea(land.outline)))) : MOST_ZOOM;
}
