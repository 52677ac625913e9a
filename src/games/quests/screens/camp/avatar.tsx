import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { newToken } from "../../../../classroom/protocol/codes";
import { ask } from "../../../../net/client";
import { t } from "../../../../platform";
import { Button } from "../../../../ui";
import { Page } from "../../../../ui/kit/page";
import { Trouble } from "../../../../ui/kit/trouble";
import { useAction } from "../../../../ui/requests";
import {
  AVATAR_CHOICES,
  avatarKey,
  FEATURES,
  seededAvatar,
  swatchOf,
  type Avatar,
  type AvatarTrait,
} from "../../rules/cast";
import { QUEST_ROUTES, type Player } from "../../protocol/quests";
import { goHome } from "../address";
import { AvatarPicture, AvatarPortrait } from "../battle";
import { AvatarStand, Tiles } from "../widgets";
import { lookOf } from "../wording";
import "./avatar.css";

/** The player's own avatar with one choice tried on, or that choice's colour. */
function Sample({ avatar, feature, choice }: { avatar: Avatar; feature: AvatarTrait; choice: string }): JSX.Element {
  const swatch = swatchOf(feature, choice);
  if (swatch) return <i class="quest-swatch" style={{ background: swatch }} />;
  const Picture = feature === "hair" || feature === "extra" ? AvatarPortrait : AvatarPicture;
  return <Picture avatar={{ ...avatar, [feature]: choice }} size={64} class="quest-sample" />;
}

/** Where a player dresses their avatar. */
export function AvatarScreen({ player, onDone }: { player: Player; onDone(): unknown }): JSX.Element {
  const [avatar, setAvatar] = useState(lookOf(player));
  const [caption, setCaption] = useState(player.username);
  const { refused, run } = useAction();

  function wear(feature: AvatarTrait, choice: string): void {
    setAvatar({ ...avatar, [feature]: choice });
    setCaption(t(avatarKey(feature, choice)));
  }

  /** A wheelchair or hearing aids may be part of who the player is, so they stay. */
  function surprise(): void {
    setAvatar({ ...seededAvatar(newToken()), ride: avatar.ride, extra: avatar.extra });
    setCaption(player.username);
  }

  return (
    <Page name="quests-avatar" title={t("quests.avatar-title")} onBack={player.avatar ? () => goHome() : undefined}>
      <div class="quest-avatar-editor">
        <div class="quest-mirror">
          <AvatarStand avatar={avatar} />
          <b class="ribbon">{caption}</b>
        </div>
        <div class="panel">
          {FEATURES.map((feature) => (
            <Tiles<string>
              isWordless
              label={t(avatarKey(feature))}
              values={AVATAR_CHOICES[feature]}
              value={avatar[feature]}
              nameOf={(choice) => t(avatarKey(feature, choice))}
              onChange={(choice) => wear(feature, choice)}
            >
              {(choice) => <Sample avatar={avatar} feature={feature} choice={choice} />}
            </Tiles>
          ))}
        </div>
      </div>
      <div class="action-bar">
        <Trouble refused={refused} />
        <Button rapid icon="wind" onPress={surprise}>
          {t("quests.surprise")}
        </Button>
        <Button primary autoFocus icon="check" onPress={() => run(ask(QUEST_ROUTES.dress, { avatar }), onDone)}>
          {t("quests.avatar-done")}
        </Button>
      </div>
    </Page>
  );
}
