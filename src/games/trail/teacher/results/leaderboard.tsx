import type { JSX } from "preact";
import { Empty, Face } from "../../../../classroom/teacher/placeholders";
import { ask } from "../../../../net/client";
import type { Reply } from "../../../../net/refusals";
import { listOf, t } from "../../../../platform/words";
import { Named } from "../../../../ui/kit/named";
import { Waiting } from "../../../../ui/kit/waiting";
import { useReply } from "../../../../ui/requests";
import type { Dashboard } from "../../protocol/dashboard";
import { REPORT_ROUTES, type Placing } from "../../protocol/report";
import { Pompoms, Stars } from "../figures/figures";
import { useNews } from "./news";

/** An ended room's leaderboard, which follows the moves that are handed in late. */
export function useLeaderboard(
  dashboard: Dashboard,
): Reply<{ placings: Placing[]; unfinished: { nickname: string }[] }> | undefined {
  return useReply(() => ask(REPORT_ROUTES.leaderboard, { room: dashboard.room.id }), useNews(dashboard));
}

/** A place, on a medal if it is one of the first three. */
export function Medal({ place }: { place: number }): JSX.Element {
  return <b class={`place-medal place-${place}`}>{place}</b>;
}

/** Everyone who finished a game, best first, and under them those who did not. */
export function Leaderboard({ dashboard }: { dashboard: Dashboard }): JSX.Element {
  const reply = useLeaderboard(dashboard);
  if (!reply?.ok) return <Waiting reply={reply} />;
  const { placings, unfinished } = reply;
  const names = listOf(unfinished.map(({ nickname }) => nickname));
  return (
    <section class="stack leaderboard">
      <h2>{t("teacher.tab.leaderboard")}</h2>
      {placings.length === 0 ? (
        <Empty name="no-placings" model="cyclist" />
      ) : (
        <>
          <p class="aside">{t("teacher.leaderboard-hint")}</p>
          <div class="table-frame" role="region" aria-label={t("teacher.tab.leaderboard")} tabIndex={0}>
            <table>
              <thead>
                <tr>
                  {["place", "pupil", "pompoms", "stars", "games"].map((column) => (
                    <th scope="col">{t(`teacher.column.${column}`)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {placings.map(({ pupil, place, nickname, character, pompoms, stars, games }) => (
                  <tr key={pupil}>
                    <td>
                      <Medal place={place} />
                    </td>
                    <th scope="row" translate={false}>
                      <Face character={character} /> {nickname}
                    </th>
                    <td>
                      <Pompoms count={pompoms} />
                    </td>
                    <td>
                      <Stars count={stars} />
                    </td>
                    <td>{games}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        </>
      )}
      {unfinished.length > 0 && (
        <p>
          <Named text={t("teacher.unfinished", { names })} name={names} />
        </p>
      )}
    </section>
  );
}
