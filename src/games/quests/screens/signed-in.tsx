import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ask } from "../../../net/client";
import type { Reply } from "../../../net/refusals";
import { Lazy } from "../../../ui";
import { useReply } from "../../../ui/requests";
import { QUEST_ROUTES, type Camp } from "../protocol/quests";
import { goHome, questAddress } from "./address";
import { AwaitingScreen } from "./awaiting";
import { AvatarScreen } from "./camp/avatar";
import { CampScreen } from "./camp/camp";
import { PlanScreen } from "./camp/plan";
import { GuildScreen } from "./guild/guild";
import { FollowLink } from "./join-link";
import { loadTheme, wipeDrafts } from "./saved";

/** The editor is most of this game's download, so it waits until there is a quest to play. */
async function loadQuest(): Promise<typeof import("./quest/quest")> {
  const [code] = await Promise.all([import("./quest/quest"), loadTheme()]);
  return code;
}

async function fetchCamp(): Promise<Reply<Camp>> {
  const reply = await ask(QUEST_ROUTES.camp, {});
  if (!reply.ok) return reply;
  const open = reply.quests.filter(({ fight }) => fight.phase !== "over");
  void wipeDrafts({ player: reply.player.id, quests: open.map(({ id }) => id) });
  return reply;
}

/** Whichever screen a signed-in player is at. A new player dresses their avatar first. */
export function SignedIn(): JSX.Element {
  const { view, quest, guild, join, key } = questAddress();
  const [dressings, setDressings] = useState(0);
  const camp = useReply(fetchCamp, [view, quest, guild, dressings].join());
  if (!camp?.ok) return <AwaitingScreen reply={camp} />;
  const { player } = camp;

  if (view === "avatar" || !player.avatar) {
    const onDone = () => (setDressings(dressings + 1), view === "avatar" && goHome());
    return <AvatarScreen player={player} onDone={onDone} />;
  }
  if (join) return <FollowLink key={join} code={join} linkKey={key} />;
  if (view)
    return (
      <PlanScreen
        key={view}
        player={player}
        last={[...camp.quests].sort((a, b) => b.fight.since - a.fight.since).at(0)?.plan}
        guild={guild}
        isAssigning={view === "assign"}
      />
    );
  if (quest) {
    return (
      <Lazy key={quest} name="quests-loading" load={loadQuest}>
        {({ QuestScreen }) => <QuestScreen id={quest} me={player.id} guilds={camp.guilds.map(({ id }) => id)} />}
      </Lazy>
    );
  }
  return guild ? <GuildScreen key={guild} id={guild} me={player.id} /> : <CampScreen camp={camp} />;
}
