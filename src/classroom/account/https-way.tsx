import type { JSX } from "preact";
import { ask } from "../../net/client";
import { language, t } from "../../platform";
import { entry } from "../../platform/router";
import { Waiting } from "../../ui/kit/waiting";
import { useReply } from "../../ui/requests";
import { ACCOUNT_ROUTES } from "../protocol/accounts";
import "./https-way.css";

/** This very page under the server's HTTPS address. The language goes with it, since settings do not cross origins. */
function samePageAt(address: string): string {
  const { search, hash } = new URL(entry.value.address);
  const page = new URL(search + hash, address);
  page.searchParams.set("lang", language.value);
  return page.href;
}

const focus = (link: HTMLElement | null): void => link?.focus({ preventScroll: true });

/** Leads from a plain page to the same one on HTTPS, and says what the browser will ask on the way. */
export function HttpsWay(): JSX.Element {
  const reply = useReply(() => ask(ACCOUNT_ROUTES.httpsWay, {}));
  if (!reply?.ok) return <Waiting />;
  if (!reply.way) return <p role="alert">{t("teacher.https-none")}</p>;
  const { address, fingerprint } = reply.way;
  return (
    <div class="https-way">
      <p>{t("teacher.https-why")}</p>
      {fingerprint && (
        <ol>
          <li>{t("teacher.https-warning")}</li>
          <li>{t("teacher.https-proceed")}</li>
        </ol>
      )}
      {/* A school may show the game in a frame, where a browser offers no way past its warning. */}
      <a class="button primary" href={samePageAt(address)} target={top === self ? undefined : "_blank"} ref={focus}>
        {t("teacher.https-go")}
      </a>
      {fingerprint && (
        <details>
          <summary>{t("teacher.https-check")}</summary>
          <p>{t("teacher.https-check-hint")}</p>
          <code translate={false}>{fingerprint}</code>
        </details>
      )}
    </div>
  );
}
