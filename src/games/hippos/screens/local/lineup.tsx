import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../../platform";
import { Button, Dialog } from "../../../../ui";
import { ModeTiles, PondPage, Tile } from "../pond-page";
import { EDGES } from "../../rules/edges";
import { keep, record } from "../saved";
import { isPlayable, SettingsForm } from "../settings-form";
import { hippoName } from "../wording";

function BoardDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const [draft, setDraft] = useState(record.peek().settings);
  return (
    <Dialog name="hippos-set-up" class="pond-set-up" title={t("hippos.set-up")} onClose={onClose}>
      <SettingsForm value={draft} onChange={setDraft} />
      <Button primary icon="check" disabled={!isPlayable(draft)} onPress={() => (keep({ settings: draft }), onClose())}>
        {t("hippos.save")}
      </Button>
    </Dialog>
  );
}

/** Which hippos have a child at this device, and which way they play. */
export function Lineup({ onStart, onBack }: { onStart: () => void; onBack?: () => void }): JSX.Element {
  const { settings, children } = record.value;
  const [isSettingUp, setSettingUp] = useState(false);
  return (
    <PondPage name="hippos-lineup" onBack={onBack}>
      <h2 class="ribbon">{t("hippos.who-plays")}</h2>
      <div class="pond-tiles" role="group" aria-label={t("hippos.who-plays")}>
        {EDGES.map((edge, index) => {
          const isChild = children.includes(edge);
          return (
            <Tile
              model={`hippo-${edge}`}
              pose={isChild ? "cheer" : settings.hasBots ? "plain" : "blink"}
              name={hippoName(edge)}
              note={t(isChild ? "hippos.seat.child" : settings.hasBots ? "hippos.seat.robot" : "hippos.seat.empty")}
              badge={settings.hasBots ? "robot" : undefined}
              selected={isChild}
              shortcut={`${index + 1}`}
              onPress={() => keep({ children: EDGES.filter((each) => children.includes(each) !== (each === edge)) })}
            />
          );
        })}
      </div>
      <ModeTiles
        mode={settings.mode}
        onPick={settings.isModeFixed ? undefined : (mode) => keep({ settings: { ...settings, mode } })}
      />
      <div class="pond-row">
        <Button class="small" icon="pencil" onPress={() => setSettingUp(true)}>
          {t("hippos.set-up")}
        </Button>
        <Button primary autoFocus icon="play" disabled={children.length === 0 && !settings.hasBots} onPress={onStart}>
          {t("hippos.start")}
        </Button>
      </div>
      {isSettingUp && <BoardDialog onClose={() => setSettingUp(false)} />}
    </PondPage>
  );
}
