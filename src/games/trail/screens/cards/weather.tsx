import type { JSX } from "preact";
import { content, t, words } from "../../../../platform";
import { CardPicture } from "../../../../ui/kit/card-picture";
import { titleOf } from "../../../../ui";
import { Frame, type CardProps } from "./frame";
import { ReadingSign } from "./question-art";

/** The weather on the stretch ahead, told to the whole table with why it matters. */
export function WeatherCard({ session, prompt }: CardProps<"weather">): JSX.Element {
  const weather = content.value.weather.get(prompt.weather);
  const city = titleOf("cities", prompt.city);
  const reading = session.displayed.value.cities.find((other) => other.city === prompt.city)?.aqhi ?? 1;
  const why = words(weather?.why);
  const hold =
    weather?.inversion && t("weather.inversion", { count: weather.inversion.turns, factor: weather.inversion.factor });
  const lead = t("weather.lead", { city, weather: words(weather?.name) });
  return (
    <Frame
      session={session}
      isOwn={false}
      look={{ tone: hold ? "violet" : "teal", icon: weather?.icon ?? "sun" }}
      title={t("weather.title")}
      speech={[lead, why, hold]}
      picture={<CardPicture picture={weather?.picture} />}
    >
      <p class="lead">{lead}</p>
      <p class="why">{why}</p>
      <ReadingSign city={prompt.city} aqhi={reading} />
      {hold && <p class="consequence">{hold}</p>}
    </Frame>
  );
}
