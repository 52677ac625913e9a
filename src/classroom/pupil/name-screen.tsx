import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../net/limits";
import type { Reply } from "../../net/refusals";
import { t } from "../../platform";
import { Button } from "../../ui";
import type { Pupil, Room } from "../protocol/rooms";
import { HeroRow, PupilScreen } from "./pupil-screen";
import { explain, RefusalHint, useAttempt } from "./refusal";

/**
 * A pupil meets their nickname, and can draw another or, where the teacher allows it, type one.
 * `onBack` takes back a friend who has just been added.
 */
export function NameScreen(props: {
  room: Room;
  ask(name: "rename", message: { pupil: string; nickname?: string }): Promise<Reply>;
  pupil: Pupil;
  onDone(): void;
  onBack?: () => unknown;
}): JSX.Element {
  const { room, ask, pupil, onDone, onBack } = props;
  const [typed, setTyped] = useState("");
  const [refused, attempt] = useAttempt();
  const refusal = refused === "malformed" ? "nickname-unkind" : refused;
  const mayType = room.allowsTyping && !pupil.isLocked;
  const wanted = mayType ? typed.trim() : "";
  const rename = (nickname?: string) => attempt(ask("rename", { pupil: pupil.id, nickname }));
  const confirm = async () => void ((!wanted || (await rename(wanted))) && onDone());
  const speech = [t("pupil.you-are"), pupil.nickname, refusal && explain(refusal)];
  return (
    <PupilScreen name="name" title={t("pupil.welcome")} speech={speech} onBack={onBack}>
      <HeroRow />
      <form class="panel pupil-card" onSubmit={(event) => (event.preventDefault(), void confirm())}>
        <p>{t("pupil.you-are")}</p>
        <p class="pupil-nickname" role="status">
          <b key={pupil.nickname} translate={false}>
            {wanted || pupil.nickname}
          </b>
        </p>
        {mayType && (
          <label class="pupil-row pupil-typing">
            {t("pupil.type-name")}
            <input
              class="text-field"
              type="text"
              autocomplete="off"
              spellcheck={false}
              maxLength={LIMITS.nicknameLength}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
        )}
        <RefusalHint refusal={refusal} />
        <div class="pupil-row">
          {!pupil.isLocked && (
            <Button icon="undo" onPress={() => (setTyped(""), rename())}>
              {t("pupil.another-name")}
            </Button>
          )}
          <Button primary autoFocus icon="check" onPress={confirm}>
            {t("pupil.thats-me")}
          </Button>
        </div>
      </form>
    </PupilScreen>
  );
}
