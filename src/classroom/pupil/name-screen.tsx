import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { LIMITS } from "../../net/limits";
import type { Pupil } from "../protocol/rooms";
import { Company, explain, Page, Snag, useAttempt } from "./pupil-screen";
import type { Sitting } from "../../games/trail/pupil/seat-props";

/** What the {@link NameScreen} is given. `onBack` takes back a friend who has just been added. */
export interface NameProps {
  sitting: Sitting;
  pupil: Pupil;
  onDone(): void;
  onBack?: () => unknown;
}

/** A pupil meets their nickname, and can draw another or, where the teacher allows it, type one. */
export function NameScreen({ sitting: { place, room }, pupil, onDone, onBack }: NameProps): JSX.Element {
  const [typed, setTyped] = useState("");
  const [refused, attempt] = useAttempt();
  const refusal = refused === "malformed" ? "nickname-unkind" : refused;
  const mayType = room.allowsTyping && !pupil.isLocked;
  const wanted = mayType ? typed.trim() : "";
  const rename = (nickname?: string) => attempt(place.ask("rename", { pupil: pupil.id, nickname }));
  const confirm = async () => void ((!wanted || (await rename(wanted))) && onDone());
  const speech = [t("pupil.you-are"), pupil.nickname, refusal && explain(refusal)];
  return (
    <Page name="name" title={t("pupil.welcome")} speech={speech} onBack={onBack}>
      <Company />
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
        <Snag refusal={refusal} />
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
    </Page>
  );
}
