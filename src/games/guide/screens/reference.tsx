import type { JSX } from "preact";
import { formatAqhi, riskOf } from "../../../../content/aqhi";
import type { Risk } from "../../../../content/vocabulary";
import { content, language, t } from "../../../platform";
import { adviceInWords } from "../../../ui/kit/advice";
import { AqhiNumber, RiskWord } from "../../../ui/kit/aqhi";
import { Picture } from "../../../ui/kit/card-picture";
import { SpeakButton } from "../../../ui/kit/speak-button";
import "./reference.css";

const WORD = "guide.word.";
const MESSAGES = "https://weather.gc.ca/airquality/healthmessage_e.html";

/** The readings of each risk category. */
const BANDS = [[1, 2, 3], [4, 5, 6], [7, 8, 9, 10], [11]];

const RISK_PICTURES: Record<Risk, string> = {
  low: "soccer-ball",
  moderate: "kite",
  high: "crayon",
  "very-high": "books",
};

/** Each is a picture that some card also uses, or a model. */
const WORD_PICTURES = new Map(
  Object.entries({
    aqhi: "bar-chart",
    pollution: "smog-sprite",
    asthma: "wind-face",
    "at-risk": "red-heart",
    "carbon-monoxide": "bell",
    compost: "worm",
    exhaust: "automobile",
    filter: "face-with-medical-mask",
    particles: "microscope",
    forecast: "sun-behind-cloud",
    "fossil-fuel": "barrels",
    idling: "stopwatch",
    inversion: "thermometer",
    lungs: "lungs",
    "nitrogen-dioxide": "motorway",
    oxygen: "bubbles",
    ozone: "sun",
    renewable: "turbine",
    scrubber: "scrubber",
    smog: "cityscape",
    wildfire: "fire",
  }),
);

/** Every string `guide.word.<id>` with its `guide.meaning.<id>`, in the language's own order. A pack can add more. */
export function Glossary(): JSX.Element {
  const entries = [...content.value.strings.keys()]
    .filter((key) => key.startsWith(WORD))
    .map((key) => key.slice(WORD.length))
    .map((id) => ({ id, word: t(WORD + id), meaning: t(`guide.meaning.${id}`) }))
    .sort((a, b) => a.word.localeCompare(b.word, language.value));
  return (
    <ul class="guide-page guide-words">
      {entries.map(({ id, word, meaning }) => (
        <li key={id}>
          <Picture picture={WORD_PICTURES.get(id)} />
          <h2>{word}</h2>
          <SpeakButton text={`${word}\n${meaning}`} auto={false} />
          <p>{meaning}</p>
        </li>
      ))}
    </ul>
  );
}

function bandInWords(band: number[]): string {
  const range =
    band.length > 1 ? t("guide.advice.range", { least: band[0], most: band[band.length - 1] }) : formatAqhi(band[0]);
  return `${t(`risk.${riskOf(band[0])}`)}: ${range}\n${adviceInWords(band[0])}`;
}

/** The official health messages for each risk category, for most people and for those at risk. */
export function AdviceTable(): JSX.Element {
  const notes = [t("guide.advice.children"), t("guide.advice.who")];
  return (
    <section class="guide-page guide-advice">
      <header>
        <h2 id="guide-advice">{t("guide.advice.title")}</h2>
        <SpeakButton text={[...BANDS.map(bandInWords), ...notes].join("\n")} />
      </header>
      <table aria-labelledby="guide-advice">
        <thead>
          <tr>
            <th scope="col">{t(`${WORD}aqhi`)}</th>
            <th scope="col">{t("advice.general")}</th>
            <th scope="col">{t("advice.at-risk")}</th>
          </tr>
        </thead>
        <tbody>
          {BANDS.map((band) => (
            <tr>
              <th scope="row">
                <Picture picture={RISK_PICTURES[riskOf(band[0])]} />
                <RiskWord reading={band[1] ?? band[0]} />{" "}
                <span>
                  {band.map((reading) => (
                    <>
                      <AqhiNumber reading={reading} />{" "}
                    </>
                  ))}
                </span>
              </th>
              {["general", "at-risk"].map((who) => (
                <td>
                  <b>{t(`advice.${who}`)}</b>
                  {t(`advice.${riskOf(band[0])}.${who}`)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {notes.map((note) => (
        <p>{note}</p>
      ))}
      <a href={MESSAGES} target="_blank" rel="noreferrer">
        {t("guide.source", { source: t("guide.advice.credit") })} <span class="unseen">{t("guide.new-tab")}</span>
      </a>
    </section>
  );
}
