import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useAddresses } from "../../../classroom/account/addresses";
import { linkKeyOf } from "../../../classroom/protocol/codes";
import { ask } from "../../../net/client";
import { t } from "../../../platform";
import { moveTo } from "../../../ui/fragment";
import { Button, Dialog } from "../../../ui";
import { QrCode } from "../../../ui/kit/qr-code";
import { Waiting } from "../../../ui/kit/waiting";
import { useReply } from "../../../ui/requests";
import { QUEST_ROUTES } from "../protocol/quests";
import { AwaitingScreen } from "./awaiting";
import "./join-link.css";

/** A party or a guild, and the code that opens it. */
export interface Joinable {
  id: string;
  code: string;
}

function Ways({ id, code }: Joinable): JSX.Element {
  const address = useAddresses()?.picked;
  if (!address) return <Waiting />;
  const link = new URL(`?mode=quests#join=${code}&key=${linkKeyOf(id)}`, address).href;
  return (
    <div class="stack quest-join-link">
      <p>{t("quests.join-link-hint")}</p>
      <QrCode link={link} label={t("quests.join-link")} />
      <p class="link" translate={false}>
        {link}
      </p>
    </div>
  );
}

/** Shows the link and the QR code of a party or a guild. */
export function JoinLink(joinable: Joinable): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Button class="small" icon="copy" onPress={() => setShown(true)}>
        {t("quests.join-link")}
      </Button>
      {isShown && (
        <Dialog name="quests-join-link" title={t("quests.join-link")} onClose={() => setShown(false)}>
          <Ways {...joinable} />
        </Dialog>
      )}
    </>
  );
}

/** Where such a link leads a player who is signed in: straight into the party or the guild. */
export function FollowLink({ code, linkKey }: { code: string; linkKey?: string }): JSX.Element {
  const reply = useReply(async () => {
    const joined = await ask(QUEST_ROUTES.join, { code, key: linkKey });
    if (joined.ok) moveTo({ quest: joined.quest, guild: joined.guild }, "replaceState");
    return joined;
  });
  return <AwaitingScreen reply={reply} />;
}
