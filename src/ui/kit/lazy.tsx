import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { reloadIfStuck } from "../../platform/downloads";
import { t } from "../../platform";
import { Button } from "./button";
import { MessageScreen } from "./message-screen";
import { Progress } from "./progress";

/** What a {@link Lazy} is given. */
export interface LazyProps<Loaded> {
  /** Fetches the code and content. It runs once, and again on each retry. */
  load: () => Promise<Loaded>;
  /** What `<body data-screen>` says meanwhile. */
  name?: string;
  /** Offers a way on without it, when the download fails. */
  onGiveUp?: () => unknown;
  children: (loaded: Loaded) => JSX.Element;
}

/** Shows progress while part of the game downloads, and offers another try if that fails. */
export function Lazy<Loaded>({ load, name = "loading", onGiveUp, children }: LazyProps<Loaded>): JSX.Element {
  const [state, setState] = useState<{ loaded: Loaded } | "loading" | "failed">("loading");
  const attempt = (onFailure?: () => unknown) => {
    setState("loading");
    load().then(
      (loaded) => setState({ loaded }),
      async () => {
        await onFailure?.();
        setState("failed");
      },
    );
  };
  useLayoutEffect(() => attempt(), []);
  if (typeof state === "object") return children(state.loaded);

  if (state === "loading")
    return (
      <MessageScreen name={name} text={t("kit.loading")}>
        <Progress />
      </MessageScreen>
    );
  return (
    <MessageScreen name={name} text={t("kit.load-failed")}>
      <Button primary autoFocus onPress={() => attempt(reloadIfStuck)}>
        {t("kit.retry")}
      </Button>
      {onGiveUp && <Button onPress={onGiveUp}>{t("kit.continue")}</Button>}
    </MessageScreen>
  );
}
