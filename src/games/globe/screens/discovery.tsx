import type { ComponentChildren, JSX } from "preact";
import type { Country } from "../../../../content/schema/country";
import { t, words } from "../../../platform";
import { Icon } from "../../../ui";
import type { Badge } from "../rules/passport";
import "./discovery.css";
import { Ranger } from "./ranger";
import { CluePicture, Flag } from "./pictures";
import { badgeName, Medal, Stamp } from "./stamp";

/** What a {@link Discovery} is given. Its children are the ways on. */
export interface DiscoveryProps {
  country: Country;
  /** What the Ranger says of it. */
  line: string;
  stars: number;
  badges?: readonly Badge[];
  children: ComponentChildren;
}

/** A country's card: its flag, its stamp if that was won, and three facts. */
export function Discovery({ country, line, stars, badges = [], children }: DiscoveryProps): JSX.Element {
  const facts = [...country.facts, country.air].map(({ text }) => words(text));
  const news = badges.map((badge) => t("globe.badge.new", { badge: badgeName(badge) }));
  return (
    <>
      <Ranger line={line} more={[words(country.name), ...facts, ...news]} pose={stars > 0 ? "cheer" : undefined} />
      <article class="globe-card">
        <header>
          <Flag country={country} />
          <div>
            <h2>{words(country.name)}</h2>
            <p>{t(`globe.continent.${country.continent}`)}</p>
          </div>
          {stars > 0 ? <Stamp country={country} stars={stars} /> : <CluePicture picture={country.animal.picture} />}
        </header>
        <ul>
          {facts.map((fact, index) => (
            <li>
              <Icon name={index < country.facts.length ? "globe" : "wind"} />
              {fact}
            </li>
          ))}
        </ul>
      </article>
      <div class="globe-ways">
        {badges.map((badge, index) => (
          <b class="globe-news">
            <Medal badge={badge} />
            {news[index]}
          </b>
        ))}
        {children}
      </div>
    </>
  );
}
