import type { JSX } from "preact";
import { Face } from "../../../../classroom/teacher/placeholders";
import { ask } from "../../../../net/client";
import { t } from "../../../../platform";
import { fragment } from "../../../../ui/fragment";
import { useReply } from "../../../../ui/requests";
import type { Dashboard, PupilRow } from "../../protocol/dashboard";
import { PROJECTED_LEADERS, TRAIL_PROJECTOR_ROUTES } from "../../protocol/projector";
import { REPORT_ROUTES } from "../../protocol/report";
import { Pompoms, Stars } from "../figures/figures";
import { Medal } from "../results/leaderboard";
import { useNews } from "../results/news";

interface Leader {
  place: number;
  nickname: string;
  character?: string;
  score: JSX.Element;
}

function Strip({ title, leaders, showsNames }: { title: string; leaders: Leader[]; showsNames: boolean }): JSX.Element {
  return (
    <section class="panel leaders">
      <h2>{title}</h2>
      <ol>
        {leaders.slice(0, PROJECTED_LEADERS).map(({ place, nickname, character, score }) => (
          <li>
            <Medal place={place} />
            {showsNames ? <b translate={false}>{nickname}</b> : <Face character={character} size={32} />} {score}
          </li>
        ))}
      </ol>
    </section>
  );
}

/** Who has brought the most Stars to the class's goal so far, over all of their games. */
export function StarLeaders(props: { dashboard: Dashboard; pupils: PupilRow[] }): JSX.Element {
  const {
    dashboard: { room, games },
    pupils,
  } = props;
  const earned = new Map<string | null, number>();
  for (const { pupil, stars } of games.flatMap(({ players }) => players))
    earned.set(pupil, (earned.get(pupil) ?? 0) + stars);
  const ranked = pupils
    .map((pupil) => ({ ...pupil, stars: earned.get(pupil.id) ?? 0 }))
    .filter(({ stars }) => stars > 0)
    .sort((a, b) => b.stars - a.stars);
  const leaders = ranked.slice(0, PROJECTED_LEADERS).map(({ nickname, standing, stars }) => ({
    place: ranked.findIndex((other) => other.stars === stars) + 1,
    nickname,
    character: standing?.character,
    score: <Stars count={stars} />,
  }));
  return <Strip title={t("teacher.most-stars")} leaders={leaders} showsNames={room.showsNames} />;
}

/** The top of an ended room's leaderboard. */
export function FinalLeaders({ dashboard }: { dashboard: Dashboard }): JSX.Element {
  const { watch } = fragment.value;
  const reply = useReply(
    () =>
      watch
        ? ask(TRAIL_PROJECTOR_ROUTES.leaders, { watch })
        : ask(REPORT_ROUTES.leaderboard, { room: dashboard.room.id }),
    useNews(dashboard),
  );
  const leaders = reply?.ok
    ? reply.placings.map((placing) => ({ ...placing, score: <Pompoms count={placing.pompoms} /> }))
    : [];
  return <Strip title={t("teacher.cleanest")} leaders={leaders} showsNames={dashboard.room.showsNames} />;
}
