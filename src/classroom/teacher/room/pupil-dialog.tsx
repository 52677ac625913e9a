import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as v from "valibot";
import { ask } from "../../../net/client";
import { LIMITS } from "../../../net/limits";
import { t } from "../../../platform";
import { Button, Dialog } from "../../../ui";
import { Form, TextBox } from "../../../ui/kit/form";
import { useAction } from "../../../ui/requests";
import { NicknameSchema, ROOM_ROUTES, type Pupil } from "../../protocol/rooms";

/** Renames, removes or readmits one pupil. Removing loses nothing, so it does not ask first. */
export function PupilDialog({
  room,
  pupil,
  hint = t("teacher.remove-hint"),
  onClose,
}: {
  room: string;
  pupil: Pupil;
  /** What removing does in this room's game. */
  hint?: string;
  onClose: () => void;
}): JSX.Element {
  const [nickname, setNickname] = useState(pupil.nickname);
  const [isTried, setTried] = useState(false);
  const [opener] = useState(document.activeElement as HTMLElement | null);
  const action = useAction();
  useLayoutEffect(() => () => queueMicrotask(() => opener?.focus({ preventScroll: true })), []);
  const isSound = v.safeParse(NicknameSchema, nickname).success;
  const change = (to: { nickname?: string | null; isRemoved?: boolean }) =>
    action.run(ask(ROOM_ROUTES.changePupil, { room, pupil: pupil.id, ...to }), onClose);
  return (
    <Dialog named={pupil.nickname} name="teacher-pupil" title={pupil.nickname} onClose={onClose}>
      <Form
        action={action}
        submit={t("teacher.rename")}
        onSubmit={() => (isSound ? change({ nickname }) : setTried(true))}
      >
        <TextBox
          isFirst={!pupil.isRemoved}
          label={t("teacher.nickname")}
          value={nickname}
          onChange={setNickname}
          hint={t("teacher.nickname-hint")}
          fault={isTried && !isSound && t("teacher.nickname-rule")}
          input={{ maxLength: LIMITS.nicknameLength, onFocus: (event) => event.currentTarget.select() }}
        />
      </Form>
      <div class="row">
        <Button class="small" icon="undo" onPress={() => change({ nickname: null })}>
          {t("teacher.draw-name")}
        </Button>
        <Button
          class={pupil.isRemoved ? "small" : "small grave"}
          icon={pupil.isRemoved ? "plus" : "close"}
          autoFocus={pupil.isRemoved}
          onPress={() => change({ isRemoved: !pupil.isRemoved })}
        >
          {t(pupil.isRemoved ? "teacher.readmit" : "teacher.remove")}
        </Button>
      </div>
      <p class="aside">{hint}</p>
    </Dialog>
  );
}
