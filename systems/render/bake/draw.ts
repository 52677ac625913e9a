import { FILLED, GROUND, LIT } from "./finish";
import { castOnGround } from "./frame";
import { shade, SUN } from "./light";
import type { Patch } from "./paint";
import { fillTriangle, type Raster } from "./raster";
import type { Matrix } from "./space";

/** The light that a wholly soft face gets, whichever way it is turned. */
const SOFT_LIGHT = 0.64;

/** Heights this close to 0 are on the ground. */
const GROUND_LEVEL = 0.01;

function isOnGround(p: Float64Array, at: number): boolean {
  return Math.max(Math.abs(p[at + 1]), Math.abs(p[at + 4]), Math.abs(p[at + 7])) < GROUND_LEVEL;
}

function rises(points: Float64Array): boolean {
  for (let at = 1; at < points.length; at += 3) if (points[at] > GROUND_LEVEL) return true;
  return false;
}

/** Draws the faces of a patch that the camera sees, each in one colour. */
export function drawPatch(raster: Raster, patch: Patch, onScreen: Float64Array, view: Matrix): void {
  const { triangles: p, colour, soft, glow, twoSided } = patch;
  for (let at = 0; at < p.length; at += 9) {
    const ux = p[at + 3] - p[at];
    const uy = p[at + 4] - p[at + 1];
    const uz = p[at + 5] - p[at + 2];
    const vx = p[at + 6] - p[at];
    const vy = p[at + 7] - p[at + 1];
    const vz = p[at + 8] - p[at + 2];
    const x = uy * vz - uz * vy;
    const y = uz * vx - ux * vz;
    const z = ux * vy - uy * vx;
    const facing = y * view[9] + z * view[10];
    if (facing === 0 || (facing < 0 && !twoSided)) continue;
    const light = (Math.sign(facing) * (x * SUN[0] + y * SUN[1] + z * SUN[2])) / Math.sqrt(x * x + y * y + z * z);
    const lit = glow ? colour : shade(colour, light + (SOFT_LIGHT - light) * soft);
    fillTriangle(raster, onScreen, at, lit | FILLED | (isOnGround(p, at) ? GROUND : glow ? 0 : LIT));
  }
}

/** The triangles, on the ground, of the shadow of whatever stands above it. */
export function shadowsOf(patches: readonly Patch[]): Float64Array[] {
  return patches
    .filter((patch) => !patch.painted && rises(patch.triangles))
    .map((patch) => castOnGround(patch.triangles));
}

/** Whether any face lies flat on the ground and looks up, as the top of an island does. */
export function hasOwnGround(patches: readonly Patch[]): boolean {
  return patches.some(({ triangles: p, twoSided }) => {
    for (let at = 0; at < p.length; at += 9) {
      if (!isOnGround(p, at)) continue;
      const up = (p[at + 5] - p[at + 2]) * (p[at + 6] - p[at]) - (p[at + 3] - p[at]) * (p[at + 8] - p[at + 2]);
      if (twoSided || up > 1e-6) return true;
    }
    return false;
  });
}
