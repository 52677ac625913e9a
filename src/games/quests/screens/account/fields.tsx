import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import * as v from "valibot";
import { isPlain } from "../../../../classroom/account/addresses";
import { PASSWORD } from "../../../../classroom/account/sign-in";
import { PasswordSchema } from "../../../../classroom/protocol/accounts";
import { newPassphrase, readPassphrase } from "../../../../classroom/protocol/passphrase";
import { LIMITS } from "../../../../net/limits";
import { language, t } from "../../../../platform";
import { Button, Toggle } from "../../../../ui";
import { TextBox, type TextBoxProps } from "../../../../ui/kit/form";
import "./fields.css";

/** A form's field for a password. Its `value` is null until it holds something that may be sent. */
export interface PasswordField {
  value: string | null;
  /** Once the form `isTried`, it says what is wrong. */
  show(state: { isTried: boolean; isFirst?: boolean }): JSX.Element;
}

function PasswordBox({ isNew, ...box }: TextBoxProps & { isNew?: boolean }): JSX.Element {
  const [isShown, setShown] = useState(false);
  const input = {
    ...PASSWORD,
    ...(isNew && { name: "new-password", autocomplete: "new-password" }),
    autocapitalize: "none",
    type: isShown ? "text" : "password",
  } as const;
  return (
    <div class="quest-password">
      <TextBox {...box} input={input} />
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

/** The password that an account has. On plain HTTP, nothing but a passphrase that the game made ever leaves the page. */
export function usePassword(): PasswordField {
  const [typed, setTyped] = useState("");
  const value = isPlain ? readPassphrase(typed) : typed;
  return {
    value,
    show: ({ isTried, isFirst }) => (
      <PasswordBox
        isFirst={isFirst}
        label={t(isPlain ? "quests.passphrase" : "quests.password")}
        value={typed}
        onChange={setTyped}
        hint={isPlain ? t("quests.passphrase-hint") : undefined}
        fault={isTried && value === null && t("quests.passphrase-unknown")}
      />
    ),
  };
}

/** A new password: one that the player chooses, or one that `isMade` by the game, as it always is on plain HTTP. */
export function useNewPassword(label: string, isMade = isPlain): PasswordField {
  const [typed, setTyped] = useState("");
  const made = useMemo(() => newPassphrase(language.value), [language.value]);
  const [noted, setNoted] = useState("");
  const isNoted = noted === made;
  if (isMade)
    return {
      value: isNoted ? made : null,
      show: ({ isTried }) => (
        <div class="quest-passphrase">
          <b>{t("quests.passphrase-new")}</b>
          <p class="words" translate={false}>
            {made.replaceAll("-", " ")}
          </p>
          <Toggle
            label={t("quests.passphrase-noted")}
            value={isNoted}
            onChange={(isOn) => setNoted(isOn ? made : "")}
          />
          {isTried && !isNoted && (
            <p class="trouble" role="alert">
              {t("quests.passphrase-note-it")}
            </p>
          )}
        </div>
      ),
    };
  const isSound = v.is(PasswordSchema, typed);
  const rule = t("quests.password-rule", LIMITS.password);
  return {
    value: isSound ? typed : null,
    show: ({ isTried, isFirst }) => (
      <PasswordBox
        isNew
        {...{ isFirst, label }}
        value={typed}
        onChange={setTyped}
        hint={rule}
        fault={isTried && !isSound && rule}
      />
    ),
  };
}
