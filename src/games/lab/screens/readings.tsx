import type { JSX } from "preact";
import type { Pollutants } from "../../../../content/vocabulary";
import { t } from "../../../platform";
import { Advice } from "../../../ui/kit/advice";
import { AqhiNumber, AqhiScale, RiskWord } from "../../../ui/kit/aqhi";

/** Each pollutant's unit, its bar's colour, and the amount that fills the bar. */
const BARS = [
  { pollutant: "o3", unit: "ppb", colour: "#1668D4", full: 120 },
  { pollutant: "no2", unit: "ppb", colour: "#B5532A", full: 80 },
  { pollutant: "pm25", unit: "micrograms", colour: "#59536B", full: 120 },
] as const;

/** The town's AQHI sign. */
export function Sign({ reading }: { reading: number }): JSX.Element {
  return (
    <div class="panel lab-sign">
      <b>{t("lab.aqhi")}</b> <AqhiNumber key={reading} reading={reading} /> <RiskWord reading={reading} />
      <AqhiScale reading={reading} />
    </div>
  );
}

/** The three pollutants, the advice, and the note on what is real. */
export function Readings({ air }: { air: Pollutants & { aqhi: number } }): JSX.Element {
  return (
    <div class="panel lab-readings">
      <ul aria-label={t("lab.pollutants")}>
        {BARS.map(({ pollutant, unit, colour, full }) => {
          const amount = Math.round(air[pollutant]);
          return (
            <li style={{ "--colour": colour, "--share": Math.min(1, amount / full) }}>
              <span>{t(`lab.${pollutant}`)}</span>{" "}
              <span>
                <b>{amount}</b> {t(`lab.${unit}`)}
              </span>
            </li>
          );
        })}
      </ul>
      <section aria-label={t("lab.advice")}>
        <Advice reading={air.aqhi} />
        <small>{t("lab.note")}</small>
      </section>
    </div>
  );
}
