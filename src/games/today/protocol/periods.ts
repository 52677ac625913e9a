const HOUR_MS = 3_600_000;

/** A forecast's day runs from this hour to the same hour in the evening, and its night from then on. */
const DAWN_HOUR = 6;

/** Today or tonight. */
export type DayPart = "day" | "night";

/** One period of a forecast: its number in the reply, from 1, and its English label, which may be empty. */
export interface Period {
  number: number;
  label: string;
}

/** Which period to show, and what it is to somebody there now. `part` is null if it is neither today nor tonight. */
export interface HeldPeriod<Kind extends Period> {
  period: Kind;
  part: DayPart | null;
}

/** Hours since 1970 by a zone's own clocks. */
function localHours(timeMs: number, timeZone: string): number {
  const fields = { year: "numeric", month: "numeric", day: "numeric", hour: "numeric", hourCycle: "h23" } as const;
  const parts = new Intl.DateTimeFormat("en", { ...fields, timeZone }).formatToParts(timeMs);
  const { year, month, day, hour } = Object.fromEntries(parts.map(({ type, value }) => [type, Number(value)]));
  return Date.UTC(year, month - 1, day, hour) / HOUR_MS;
}

/** Counts days and nights in turn. A day is even, and the night after it is the next odd number. */
const halfDayAt = (hours: number): number => Math.floor((hours - DAWN_HOUR) / 12);

/** The half-day that an issue begins with. The label decides, since an evening issue may number its night 1 or 2. */
function firstHalfDay({ number, label }: Period, issuedHours: number): number {
  const isNight = label ? /night/i.test(label) : number % 2 === 0;
  const isTomorrow = label ? /tomorrow/i.test(label) : number > 2;
  // A forecast that is amended in the small hours still calls the night in progress "Tonight".
  const day = Math.floor((issuedHours - (isNight ? DAWN_HOUR : 0)) / 24);
  return 2 * (day + Number(isTomorrow)) + Number(isNight);
}

/**
 * Of an issue's periods, in order, the one that holds now in a time zone. Before they begin it is the first, and after
 * they end the last. There is none if the issue skips the present one.
 */
export function periodNow<Kind extends Period>(
  periods: readonly Kind[],
  issuedMs: number,
  nowMs: number,
  timeZone: string,
): HeldPeriod<Kind> | undefined {
  const [first] = periods;
  if (!first) return;
  const start = firstHalfDay(first, localHours(issuedMs, timeZone));
  const hours = localHours(nowMs, timeZone);
  const now = halfDayAt(hours);
  const shown = Math.min(Math.max(now, start), start + periods[periods.length - 1].number - first.number);
  const period = periods.find(({ number }) => number - first.number === shown - start);
  const isAtHand = shown === now || (shown > now && Math.floor(shown / 2) === Math.floor(hours / 24));
  return period && { period, part: !isAtHand ? null : shown % 2 === 0 ? "day" : "night" };
}
