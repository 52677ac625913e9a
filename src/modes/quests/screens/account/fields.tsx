import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../classroom/protocol/limits";
import { PASSWORD } from "../../../../classroom/teacher/account/sign-in";
import { TextBox, type TextBoxProps } from "../../../../classroom/teacher/form";
import { t } from "../../../../platform/words";
import { Button } from "../../../../ui/kit/button";

/** A box for a password, which can be shown. One that `isNew` states the rule, as a fault once it `isWrong`. */
export function PasswordBox(props: TextBoxProps & { isNew?: boolean; isWrong?: boolean }): JSX.Element {
  const { isNew, isWrong, ...box } = props;
  const [isShown, setShown] = useState(false);
  const rule = isNew ? t("quests.password-rule", LIMITS.password) : undefined;
  const input = {
    ...PASSWORD,
    ...(isNew && { name: "new-password", autocomplete: "new-password" }),
    autocapitalize: "none",
    type: isShown ? "text" : "password",
  } as const;
  return (
    <div class="quest-password">
      <TextBox {...box} hint={rule} fault={isWrong && rule} input={input} />
      <Button
        round
        icon={isShown ? "eye" : "eye-shut"}
        label={t("quests.show-password")}
        selected={isShown}
        onPress={() => setShown(!isShown)}
      />
    </div>
  );
}
