import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { ACCOUNT_ROUTES } from "../../../../classroom/protocol/accounts";
import { ask } from "../../../../net/client";
import { t } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Button, Icon } from "../../../../ui";
import { Page } from "../../../../ui/kit/page";
import { Trouble } from "../../../../ui/kit/trouble";
import { useAction } from "../../../../ui/requests";
import type { Camp } from "../../protocol/quests";
import { rankOf } from "../../rules/ranks";
import { AccountDialog, forgetPlayer } from "../account/account";
import { EnemyPicture } from "../battle";
import { QuestList } from "../quest-list";
import { wipeDrafts } from "../saved";
import { AvatarStand, StarCount } from "../widgets";
import { lookOf } from "../wording";
import { FoundDialog, JoinDialog } from "./dialogs";
import "./camp.css";

const DIALOGS = { account: AccountDialog, join: JoinDialog, found: FoundDialog };

function Hero({ camp: { player, stars, victories } }: { camp: Camp }): JSX.Element {
  const { rank, share, starsToGo } = rankOf(stars);
  return (
    <div class="quest-hero">
      <AvatarStand avatar={lookOf(player)} pose="cheer" />
      <div class="panel stack">
        <h2 translate={false}>{player.username}</h2>
        <div class="row">
          <b class="quest-rank">{t(`quests.rank.${rank}`)}</b>
          <StarCount count={stars} />
          <b class="quest-star-count">
            <Icon name="crown" />
            {t("quests.victories", { count: victories })}
          </b>
        </div>
        <span class="quest-bar" style={{ "--share": share }} />
        {starsToGo > 0 && <p class="aside">{t("quests.next-rank", { count: starsToGo })}</p>}
        <Button class="small" icon="pencil" onPress={() => moveTo({ view: "avatar" })}>
          {t("quests.change-look")}
        </Button>
      </div>
    </div>
  );
}

/** A player's home: their hero, the ways into a quest, and their quests and guilds. */
export function CampScreen({ camp }: { camp: Camp }): JSX.Element {
  const [open, setOpen] = useState<keyof typeof DIALOGS>();
  const Opened = open && DIALOGS[open];
  const { refused, run } = useAction();
  // The drafts go even if the server cannot be told.
  const logOut = () =>
    run(
      wipeDrafts().then(() => ask(ACCOUNT_ROUTES.signOut, {})),
      forgetPlayer,
    );
  const tools = (
    <div class="row">
      <Button round icon="gear" label={t("quests.account")} onPress={() => setOpen("account")} />
      <Button class="small" onPress={logOut}>
        {t("quests.log-out")}
      </Button>
    </div>
  );
  return (
    <Page name="quests-camp" tools={tools}>
      <Trouble refused={refused} />
      <div class="quest-camp">
        <Hero camp={camp} />
        <div class="quest-board">
          <div class="quest-ways">
            <Button primary autoFocus onPress={() => moveTo({ view: "plan" })}>
              <EnemyPicture enemy="smog-dragon" size={110} />
              {t("quests.new-quest")}
            </Button>
            <Button icon="people" onPress={() => setOpen("join")}>
              {t("quests.join")}
            </Button>
          </div>
          <section class="panel stack quest-log">
            <h2>{t("quests.your-quests")}</h2>
            <QuestList quests={camp.quests} me={camp.player.id} whenEmpty={t("quests.no-quests")} />
          </section>
          <section class="panel stack">
            <h2>{t("quests.your-guilds")}</h2>
            <div class="row">
              {camp.guilds.map(({ id, name }) => (
                <Button class="small quest-banner" icon="shield" onPress={() => moveTo({ guild: id })}>
                  {name}
                </Button>
              ))}
              <Button class="small" icon="plus" onPress={() => setOpen("found")}>
                {t("quests.found")}
              </Button>
              {camp.guilds.length === 0 && <p class="aside">{t("quests.no-guilds")}</p>}
            </div>
          </section>
        </div>
      </div>
      {Opened && <Opened onClose={() => setOpen(undefined)} />}
    </Page>
  );
}
