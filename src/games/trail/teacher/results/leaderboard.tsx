import type { JSX } from "preact";
import { Empty, Face } from "../../../../classroom/teacher/placeholders";
import { ask } from "../../../../net/client";
import { listOf, t } from "../../../../platform";
import { Named } from "../../../../ui";
import { Waiting } from "../../../../ui/kit/waiting";
import { useReply } from "../../../../ui/requests";
import type { Dashboard } from "../../protocol/dashboard";
import { REPORT_ROUTES } from "../../protocol/report";
import { Pompoms, Stars } from "../figures/figures";
import { useNews } from "./news";
import { Table } from "./table";

/** A place, on a medal if it is one of the first three. */
export function Medal({ place }: { place: number }): JSX.Element {
  return <b class={`place-medal place-${place}`}>{place}</b>;
}

/** Everyone who finished a game, best first, and under them those who did not. It follows moves handed in late. */
export function Leaderboard({ dashboard }: { dashboard: Dashboard }): JSX.Element {
  const reply = useReply(() => ask(REPORT_ROUTES.leaderboard, { room: dashboard.room.id }), useNews(dashboard));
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
          <Table label={t("teacher.tab.leaderboard")} columns={["place", "pupil", "pompoms", "stars", "games"]}>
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
          </Table>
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
