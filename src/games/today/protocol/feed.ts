import type { Community } from "./communities";
import { featuresOf, pickForecast, pickObservation, type Reading } from "./replies";

/** Environment and Climate Change Canada's open AQHI feed. */
export const FEED = "https://api.weather.gc.ca/collections/";

/** The licence under which the feed is used, which asks to be credited and linked. */
export const LICENCE = "https://eccc-msc.github.io/open-data/licence/readme_en/";

/** Why there is no reading to show. */
export type FeedFault = "missing" | "offline" | "slow" | "unreadable";

const OBSERVATIONS = "aqhi-observations-realtime/items?f=json&latest=true";
const FORECASTS =
  "aqhi-forecasts-realtime/items?f=json&aqhi_type=AQHI-Forecast-Period&sortby=-publication_datetime&limit=1";
const PATIENCE_MS = 12_000;

/** A plain GET with no cookie, referrer or added header. The feed's usage policy asks clients to keep their cache on. */
async function ask(
  path: string,
  pick: (features: Record<string, unknown>[]) => Reading | undefined,
): Promise<Reading | FeedFault> {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const reply = await fetch(FEED + path, {
      credentials: "omit",
      referrerPolicy: "no-referrer",
      signal: patience.signal,
    });
    const features = reply.ok ? featuresOf(await reply.json()) : null;
    return features ? (pick(features) ?? "missing") : "unreadable";
  } catch (error) {
    if (patience.signal.aborted) return "slow";
    return error instanceof SyntaxError ? "unreadable" : "offline";
  } finally {
    clearTimeout(timer);
  }
}

/** A community's fresh observation, or else its fresh forecast, or else the newer of the stale ones. It never rejects. */
export async function fetchReading(community: Community): Promise<Reading | FeedFault> {
  const observed = community.forecastOnly
    ? "missing"
    : await ask(OBSERVATIONS, (features) => pickObservation(features, community, Date.now()));
  if (typeof observed === "string" ? observed !== "missing" : !observed.isStale) return observed;
  const path = `${FORECASTS}&location_id=${community.code}`;
  const forecast = await ask(path, (features) => pickForecast(features, community, Date.now()));
  if (typeof observed === "string") return forecast;
  return typeof forecast === "string" || (forecast.isStale && forecast.timeMs < observed.timeMs) ? observed : forecast;
}
