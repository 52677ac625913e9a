import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../net/limits";
import { t } from "../../../platform";
import { Toggle } from "../../../ui";
import { TextBox, type TextBoxProps } from "../../../ui/kit/form";
import { PASSWORD } from "../../account/sign-in";

/** A box for a new password. It can be shown, since no email will rescue one that was mistyped. */
export function NewPassword({ isWrong, ...box }: TextBoxProps & { isWrong: boolean }): JSX.Element {
  const [isShown, setShown] = useState(false);
  const rule = t("teacher.password-rule", LIMITS.password);
  const input = {
    ...PASSWORD,
    name: "new-password",
    autocomplete: "new-password",
    type: isShown ? "text" : "password",
  } as const;
  return (
    <>
      <TextBox {...box} hint={rule} fault={isWrong && rule} input={input} />
      <Toggle label={t("teacher.show-password")} value={isShown} onChange={setShown} />
    </>
  );
}
