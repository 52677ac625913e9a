import { signal } from "@preact/signals";
import address from "site:atlas";
import { fetchJson } from "../../../platform";
import { counted } from "../../../platform/downloads";

/** About how large the atlas is, for the progress bar. */
const KILOBYTES = 700;

/** The outline of every country on Earth, and SVG texts: flags by country code, and the clues' pictures by name. */
export interface Atlas {
  outlines: GeoJSON.MultiPolygon[];
  flags: Record<string, string | undefined>;
  pictures: Record<string, string | undefined>;
}

/** What scripts/build/atlas.mjs gathers. It is empty until {@link loadAtlas} has finished. */
export const atlas = signal<Atlas>({ outlines: [], flags: {}, pictures: {} });

/** Fetches the atlas, once. */
export async function loadAtlas(): Promise<void> {
  if (atlas.peek().outlines.length === 0) atlas.value = await counted(fetchJson(address) as Promise<Atlas>, KILOBYTES);
}
