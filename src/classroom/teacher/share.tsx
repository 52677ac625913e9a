import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { ACCOUNT_ROUTES } from "../protocol/accounts";
import { sharedAddresses, type ServerAddresses } from "../protocol/addresses";
import { PROJECTOR_ROUTES } from "../protocol/projector";
import type { Reply } from "../../net/refusals";
import { place } from "./address";
import { account, ask, server, useReply } from "../../net/client";

/** The addresses that other devices can use, and the one to give out. With none, that is this computer's own. */
export interface Addresses {
  all: string[];
  picked: string;
}

function askAddresses(): Promise<Reply<ServerAddresses>> {
  const { watch } = place.value;
  if (watch) return ask(PROJECTOR_ROUTES.find, { watch });
  return ask(account.value?.role === "teacher" ? ACCOUNT_ROUTES.addresses : ACCOUNT_ROUTES.publicAddresses, {});
}

/** See {@link Addresses}. It is undefined until the server has said. */
export function useAddresses(): Addresses | undefined {
  const reply = useReply(askAddresses);
  if (!reply?.ok) return undefined;
  const page = reply.page ?? server.base;
  const all = sharedAddresses(page, reply.addresses);
  return {
    all,
    picked: all.find((address) => address === place.value.address) ?? all[0] ?? new URL(".", page).href,
  };
}

/** A link as a QR code: black on white, with the margin that a camera needs. */
export function QrCode({ link, label = t("teacher.qr") }: { link: string; label?: string }): JSX.Element {
  const { size, data } = useMemo(() => encode(link, { ecc: "M", border: 4 }), [link]);
  const squares = data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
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
