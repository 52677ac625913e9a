import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { CONTINENTS } from "../../../../content/continents";
import type { Country } from "../../../../content/schema/country";
import { t, words } from "../../../platform";
import { Button, ConfirmDialog, Dialog, Icon } from "../../../ui";
import { badgesOf, isWon, type Badge } from "../rules/passport";
import { CONTINENT_COLOURS } from "../view/colours";
import "./passport.css";
import { Flag } from "./pictures";
import type { JourneyPlay } from "./use-journey";
import { badgeName, Medal, Stamp } from "./stamp";

/** What a {@link Passport} is given. */
export interface PassportProps {
  play: JourneyPlay;
  /** Asks to see a country's card again. */
  onShow(country: Country): void;
  onClose(): void;
}

function BadgeLine({ badge }: { badge: Badge }): JSX.Element {
  const { id, has, needs } = badge;
  return (
    <>
      <Medal badge={badge} />
      <span>
        <b>{badgeName(badge)}</b>
        <small>
          {isWon(badge)
            ? t("globe.badge.won")
            : t(`globe.badge.${id === "sharp" ? "sharp-" : ""}to-go`, { has, needs })}
        </small>
      </span>
    </>
  );
}

function Visit({ country, stars, onShow }: { country: Country; stars?: number; onShow(): void }): JSX.Element {
  if (stars === undefined)
    return (
      <span class="globe-blank" role="img" aria-label={t("globe.passport.blank")}>
        <Icon name="question" />
      </span>
    );
  return (
    <Button onPress={onShow}>
      {stars > 0 ? <Stamp country={country} stars={stars} /> : <Flag country={country} />}
      {words(country.name)}
    </Button>
  );
}

/** The badges, a page of stamps for each continent, and the two ways to start again. */
export function Passport({ play: { countries, journey, run }, onShow, onClose }: PassportProps): JSX.Element {
  const [asking, setAsking] = useState<"reset" | "erase">();
  const badges = badgesOf(countries, journey.stars);
  const pages = CONTINENTS.flatMap((continent) =>
    badges.filter(({ id }) => id === continent).map((badge) => ({ continent, badge })),
  );
  return (
    <>
      <Dialog name="globe-passport" class="globe-passport" title={t("globe.passport")} onClose={onClose}>
        <ul class="globe-badges" aria-label={t("globe.badges")} tabIndex={0}>
          {badges
            .filter((badge) => !pages.some((page) => page.badge === badge))
            .map((badge) => (
              <li>
                <BadgeLine badge={badge} />
              </li>
            ))}
        </ul>
        <div class="globe-pages">
          {pages.map(({ continent, badge }) => (
            <section style={{ "--paint": CONTINENT_COLOURS[continent].paint }}>
              <h3>
                <BadgeLine badge={badge} />
              </h3>
              <ul>
                {countries
                  .filter((country) => country.continent === continent)
                  .map((country) => (
                    <li>
                      <Visit country={country} stars={journey.stars[country.id]} onShow={() => onShow(country)} />
                    </li>
                  ))}
              </ul>
            </section>
          ))}
        </div>
        <div class="globe-ways">
          <Button class="small" icon="undo" onPress={() => setAsking("reset")}>
            {t("globe.reset")}
          </Button>
          <Button class="small" icon="bin" onPress={() => setAsking("erase")}>
            {t("globe.erase")}
          </Button>
        </div>
      </Dialog>
      {asking && (
        <ConfirmDialog
          name={`globe-${asking}`}
          title={t(`globe.${asking}`)}
          decline={t("globe.no")}
          confirm={{ text: t("globe.yes"), onPress: () => (run({ type: asking }), onClose()) }}
          answersClass="globe-ways"
          onClose={() => setAsking(undefined)}
        >
          <p>{t(`globe.${asking}.ask`)}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
