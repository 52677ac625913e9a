import type { JSX } from "preact";
import { riskOf } from "../../../../../content/aqhi";
import { aqhiAt } from "../../../../../systems/board/displayed";
import { type Point, within } from "../../../../../systems/board/layout/geometry";
import type { CityPlot } from "../../../../../systems/board/layout/layout";
import type { MapState } from "../../../../../systems/board/terrain/contents";
import { t, words } from "../../../../platform";
import { AqhiNumber } from "../../../../ui/kit/aqhi";

/** The part of the world whose signs are rendered, and how it lies on the page. */
export interface SignRange {
  west: number;
  east: number;
  top: number;
  zoom: number;
  hudTop: number;
}

const TAG_DROP = { world: 22, page: 26 };

/** A city's name with its AQHI: the number on its official colour, and the risk in words. */
export function CitySign(props: { board: MapState; city: CityPlot; style: JSX.CSSProperties }): JSX.Element {
  const { board, city, style } = props;
  const reading = aqhiAt(board.displayed, city.space) ?? 1;
  return (
    <p class="city-sign" style={style} data-city={city.city}>
      <b class="city-name">{words(board.content.cities.get(city.city)?.name)}</b>{" "}
      <span class="city-reading">
        <small>{t("world.aqhi")}</small> <AqhiNumber key={reading} reading={reading} />
      </span>{" "}
      <span class="city-risk">{t(`risk.${riskOf(reading)}`)}</span>
    </p>
  );
}

/** The words that stand in the world near the camera: city signs, the bosses' names, the start and the finish. */
export function Signs({ board, range }: { board: MapState; range: SignRange }): JSX.Element {
  const { layout, content } = board;
  const { west, east, top, zoom, hudTop } = range;
  const { spaces } = layout.trail;
  const tag = ({ x, y }: Point, kind: string, text: string): JSX.Element | false =>
    x > west &&
    x < east && (
      <b
        key={`${kind} ${x}`}
        class={`world-tag ${kind}`}
        style={{ left: x * zoom, top: (y + TAG_DROP.world - top) * zoom + TAG_DROP.page }}
      >
        {text}
      </b>
    );
  return (
    <>
      {within(layout.cities, west, east).map((city) => (
        <CitySign
          key={city.space}
          board={board}
          city={city}
          style={{
            left: city.x * zoom,
            top: `max(${hudTop + 4}px, ${(city.y + city.room.top - top) * zoom}px - 3.6em)`,
          }}
        />
      ))}
      {within(layout.sites, west, east).map(({ isBoss, space, spot }) => {
        const name = words(content.spots.get(spot)?.label);
        return isBoss && tag(spaces[space - 1], "boss", name ? t("world.boss-named", { name }) : t("world.boss"));
      })}
      {tag(spaces[0], "end", t("world.start"))}
      {tag(spaces[spaces.length - 1], "end", t("world.finish"))}
    </>
  );
}
