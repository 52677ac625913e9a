import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../../platform";
import { Button } from "../../ui";
import { QrCode } from "../../ui/kit/qr-code";
import type { Addresses } from "../account/addresses";
import { joinLink } from "../protocol/codes";
import type { Room } from "../protocol/rooms";

/** The link into a room, for a camera. */
export function JoinQrCode({ room, addresses }: { room: Room; addresses: Addresses }): JSX.Element {
  return <QrCode link={joinLink(addresses.picked, room)} label={t("teacher.qr")} />;
}

/** A room's code, which a screen reader spells out. */
export function Code({ code }: { code: string }): JSX.Element {
  return (
    <p class="big-code" role="img" aria-label={t("teacher.code-is", { code: [...code].join(" ") })} translate={false}>
      <span>{code.slice(0, code.length / 2)}</span>
      <span>{code.slice(code.length / 2)}</span>
    </p>
  );
}

/** Plain HTTP has no `navigator.clipboard`, so the words are selected first: then the old command, or the teacher, can copy them. */
async function copy(shown: HTMLElement): Promise<boolean> {
  getSelection()?.selectAllChildren(shown);
  try {
    await navigator.clipboard.writeText(shown.textContent ?? "");
    return true;
  } catch {
    return document.execCommand("copy");
  }
}

/** A link in full, with a button that copies it. */
export function CopyLink({ link, autoFocus }: { link: string; autoFocus?: boolean }): JSX.Element {
  const shown = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState("");
  const press = async () =>
    shown.current && setOutcome((await copy(shown.current)) ? "teacher.copied" : "teacher.not-copied");
  return (
    <div class="copy-link">
      <p ref={shown} class="link" translate={false}>
        {link}
      </p>
      <div class="row">
        <Button class="small" icon="copy" autoFocus={autoFocus} onPress={press}>
          {t("teacher.copy")}
        </Button>
        <b role="status">{outcome && t(outcome)}</b>
      </div>
    </div>
  );
}
