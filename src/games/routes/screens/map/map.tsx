import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { RouteLevel } from "../../../../../content/schema/route";
import { content, listOf, t } from "../../../../platform";
import { Button, Icon, Model, Screen } from "../../../../ui";
import { ModeHeader } from "../../../../ui/kit/mode-header";
import { MuteButton } from "../../../../ui/kit/mute-button";
import { SettingsDialog } from "../../../../ui/settings/settings";
import { isUnlocked, linksOf, type LevelRecord } from "../../rules/progress";
import { planetModel } from "../../view/look";
import { goTo, progress, saved } from "../saved";
import { titleOf } from "../wording";
import { MAP_MARGIN, MapArt, skiesOf, spotOf } from "./map-art";
import "./map.css";
import { usePanning } from "./pan";

interface StopProps {
  level: RouteLevel;
  number: number;
  record?: LevelRecord;
  isOpen: boolean;
  isCurrent: boolean;
  onPress(): void;
}

/** One level on the map: a planet that sleeps until it is unlocked, over its name, stars and best score. */
function Stop({ level, number, record, isOpen, isCurrent, onPress }: StopProps): JSX.Element {
  const state = record
    ? t("routes.map.best", { rating: record.rating, score: record.score })
    : isOpen
      ? ""
      : t("routes.map.locked");
  return (
    <button
      type="button"
      class="map-stop"
      aria-disabled={!isOpen}
      data-autofocus={isCurrent || undefined}
      onClick={onPress}
    >
      <span class="map-planet">
        <Model
          model={level.model ?? planetModel(number)}
          pose={!isOpen ? "blink" : record?.rating === 3 ? "cheer" : "plain"}
          scale={1.1}
        />
        {isCurrent && <Model class="map-probe" model="probe" scale={0.8} outline={2} />}
        {!isOpen && <Icon name="lock" />}
      </span>
      <span class="map-plate">
        {titleOf(level)} <span class="unseen">{state}</span>
        {isOpen && (
          <small aria-hidden="true">
            {[1, 2, 3].map((star) => (
              <i class={star <= (record?.rating ?? 0) ? "earned" : ""}>
                <Icon name="star" />
              </i>
            ))}
            {record?.score}
          </small>
        )}
      </span>
    </button>
  );
}

/** The menu: every level on one map that pans. The probe waits at the level to play next, from `cameFrom` on. */
export function LevelMap({ cameFrom }: { cameFrom?: string }): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const panning = usePanning();
  const [isSetting, setSetting] = useState(false);
  const [locked, setLocked] = useState<RouteLevel>();
  const { records, voyage } = progress.value;
  const levels = [...content.value.routes.values()];
  const links = linksOf(content.value.routes, records);
  const columns = Math.max(...levels.map(({ at }) => at[0])) + 2 * MAP_MARGIN;
  const recordOf = (level: RouteLevel) => records.find(({ id }) => id === level.id);
  const fresh = levels.filter((level) => isUnlocked(level, links) && !recordOf(level));
  const last = levels.find(({ id }) => id === cameFrom);
  const current =
    (last ? (fresh.find((level) => links.some(({ from, to }) => from === last && to === level)) ?? last) : fresh[0]) ??
    levels[0];
  const keys = links.filter(({ to }) => to === locked).map(({ from }) => titleOf(from));
  const earned = levels.reduce((sum, level) => sum + (recordOf(level)?.rating ?? 0), 0);

  useLayoutEffect(
    () => scroller.current?.querySelector("[data-autofocus]")?.scrollIntoView({ inline: "center", block: "center" }),
    [],
  );

  return (
    <>
      <Screen name="routes" label={t("mode.routes")} class="routes-map">
        <ModeHeader title={t("mode.routes")}>
          <span class="routes-corner">
            <b
              class="panel routes-cargo"
              role="img"
              aria-label={t("routes.stars", { taken: earned, total: levels.length * 3 })}
            >
              <Model model="star" /> {earned}
            </b>
            <Button class="routes-deep" icon="cloud" onPress={() => goTo("open")}>
              {voyage ? t("routes.open.title", { depth: voyage.depth }) : t("routes.open")}
            </Button>
            <MuteButton />
            <Button round icon="gear" label={t("settings.title")} onPress={() => setSetting(true)} />
          </span>
        </ModeHeader>
        <div ref={scroller} class="map-scroller" {...panning}>
          <div class="map-sheet" style={{ "--columns": columns, "--skies": skiesOf(levels, columns) }}>
            <MapArt links={links} columns={columns} />
            <ol aria-label={t("routes.map")}>
              {levels.map((level, number) => {
                const { x, y } = spotOf(level, columns);
                const isOpen = isUnlocked(level, links);
                const onPress = () => (isOpen ? goTo({ level: level.id }) : setLocked(level));
                return (
                  <li style={{ left: `${x}%`, top: `${y}%` }}>
                    <Stop
                      {...{ level, number, isOpen, onPress }}
                      record={recordOf(level)}
                      isCurrent={level === current}
                    />
                  </li>
                );
              })}
            </ol>
          </div>
        </div>
        <div class="map-notes" role="status">
          {saved.fault.value && <p class="ribbon">{t("routes.not-kept")}</p>}
          {locked && <p class="ribbon">{t("routes.map.opened-by", { levels: listOf(keys) })}</p>}
        </div>
      </Screen>
      {isSetting && <SettingsDialog onClose={() => setSetting(false)} />}
    </>
  );
}
