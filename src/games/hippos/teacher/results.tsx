import type { JSX } from "preact";
import { dayOf } from "../../../classroom/teacher/wording";
import { ask, pageServer } from "../../../net/client";
import { addressOf } from "../../../net/route";
import { t } from "../../../platform";
import { Icon } from "../../../ui";
import { useReply } from "../../../ui/requests";
import { LOG_FORMATS, POND_ROUTES, type PanelState } from "../protocol/pond";
import { HippoFace } from "../screens/pond-page";
import { hippoName } from "../screens/wording";

/** Each match's final scores, newest first, and the whole log to download. */
export function Results({ state: { room, pond } }: { state: PanelState }): JSX.Element {
  const reply = useReply(() => ask(POND_ROUTES.results, { room: room.id }), pond.revision);
  const results = reply?.ok ? reply.results : [];
  const firsts = results.filter(({ match }, index) => results[index - 1]?.match !== match).reverse();
  return (
    <>
      <div class="row apart">
        <h2>{t("hippos.desk.log")}</h2>
        <div class="row">
          {LOG_FORMATS.map((format) => (
            <a
              class="button small"
              download
              href={addressOf(pageServer, POND_ROUTES.log.path, { room: room.id, format })}
            >
              <Icon name="download" />
              {format.toUpperCase()}
            </a>
          ))}
        </div>
      </div>
      <p class="aside">
        {t("hippos.desk.logged")} {t("teacher.deleted-on", { day: dayOf(room.deletesAt) })}
      </p>
      {firsts.map(({ match, mode }) => (
        <section key={match} class="pond-result">
          <h3>{t("hippos.desk.match", { match, mode: t(`hippos.mode.${mode}`) })}</h3>
          <ul>
            {results
              .filter((result) => result.match === match)
              .map(({ edge, nickname, score }) => (
                <li>
                  <HippoFace edge={edge} />
                  <span class="unseen">{hippoName(edge)}</span>
                  <span translate={!nickname}>{nickname ?? t("hippos.seat.robot")}</span>
                  <b>{score}</b>
                </li>
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
