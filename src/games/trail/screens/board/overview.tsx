import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { offsetOf } from "../../../../../systems/board/parts/walker";
import { within } from "../../../../../systems/board/layout/geometry";
import { fold, paintRow, ROW_GAP, type PaintedBoard, type Row } from "../../../../../systems/board/overview";
import { t, words } from "../../../../platform";
import { Portrait } from "../../../../ui";
import { CitySign } from "./signs";

/** One row of a folded board. */
interface RowProps {
  board: PaintedBoard;
  row: Row;
  zoom: number;
}

/** The picture of a row. It holds pixels only while it is scrolled into view, so a board can be of any length. */
function RowPicture({ board, row, zoom }: RowProps): JSX.Element {
  const { cleaned, opened, cities } = board.displayed;
  const scenery = [cleaned.size, opened.size, ...cities.map(({ aqhi }) => aqhi)].join();
  const canvas = useRef<HTMLCanvasElement>(null);
  const [isInView, setInView] = useState(false);
  const pixels = (length: number): number => (isInView ? Math.round(length * zoom * Math.min(2, devicePixelRatio)) : 0);
  useEffect(() => {
    const watcher = new IntersectionObserver((entries) => setInView(entries[entries.length - 1].isIntersecting));
    if (canvas.current) watcher.observe(canvas.current);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => {
    const pen = isInView && canvas.current?.getContext("2d");
    // A row that cannot be painted keeps its plain backing, with its signs and players on it.
    if (pen) paintRow(board, row, zoom, pen).then(() => pen.canvas.setAttribute("data-ready", ""), console.warn);
  }, [isInView, scenery, row, zoom]);
  return (
    <canvas
      ref={canvas}
      width={pixels(row.right - row.left)}
      height={pixels(row.bottom - row.top)}
      aria-hidden="true"
    />
  );
}

function Pins({ board: { layout, displayed, content }, row, zoom }: RowProps): JSX.Element {
  const size = Math.round(Math.max(30, zoom * 115));
  const pins = displayed.players.map(({ name, character, space }, seat) => {
    const { x, y } = layout.trail.spaces[space - 1];
    if (x < row.left || x >= row.right) return null;
    const style = {
      left: (x - row.left) * zoom + (offsetOf(displayed.players, seat) * size) / 70,
      top: (y - 34 - row.top) * zoom,
    };
    const label = t("world.player-at", { name: name || words(content.characters.get(character)?.name), space });
    return (
      <span
        key={seat}
        class={`map-pin ${seat === displayed.seat ? "active" : ""}`}
        style={style}
        role="img"
        aria-label={label}
      >
        <Portrait character={character} size={size} />
      </span>
    );
  });
  return <>{pins}</>;
}

type DrawRow = (row: Row, zoom: number) => JSX.Element;

/** A board folded into the rows that fill its parent. `children` draws what stands on a row. */
export function FoldedMap({ board, children }: { board: PaintedBoard; children: DrawRow }): JSX.Element {
  const sheet = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  const { zoom, rows } = useMemo(
    () => (width > 0 ? fold(board.layout, width, height) : { zoom: 1, rows: [] }),
    [width, height],
  );
  useLayoutEffect(() => {
    const watcher = new ResizeObserver(([{ contentRect }]) => setSize([contentRect.width, contentRect.height]));
    if (sheet.current) watcher.observe(sheet.current);
    return () => watcher.disconnect();
  }, []);
  useEffect(() => sheet.current?.querySelector(".active")?.scrollIntoView({ block: "center" }), [rows]);

  return (
    <div
      ref={sheet}
      class="overview-sheet"
      style={{ gap: ROW_GAP }}
      role="region"
      aria-label={t("world.map")}
      tabIndex={0}
    >
      {rows.map((row) => (
        <div
          key={row.left}
          class={`overview-row ${zoom < 0.3 ? "small" : ""}`}
          style={{ width: (row.right - row.left) * zoom, height: (row.bottom - row.top) * zoom }}
        >
          <RowPicture board={board} row={row} zoom={zoom} />
          {children(row, zoom)}
        </div>
      ))}
    </div>
  );
}

/** The whole map, with every city's air and every player on it. */
export function Overview({ board }: { board: PaintedBoard }): JSX.Element {
  return (
    <div class="overview">
      <FoldedMap board={board}>
        {(row, zoom) => (
          <>
            {within(board.layout.cities, row.left, row.right).map((city) => (
              <CitySign
                key={city.space}
                board={board}
                city={city}
                style={{ "--at": `${(city.x - row.left) * zoom}px` }}
              />
            ))}
            <Pins board={board} row={row} zoom={zoom} />
          </>
        )}
      </FoldedMap>
    </div>
  );
}
