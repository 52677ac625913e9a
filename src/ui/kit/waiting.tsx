import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Reply } from "../../net/refusals";
import { t } from "../../platform";
import { ModeStyleContext } from "./mode-style";
import { PanelPage, type PageProps } from "./page";
import { Trouble } from "./trouble";

/** Stands in for a reply that has not come, or that said no. */
export function Waiting({ reply }: { reply?: Reply }): JSX.Element {
  return reply?.ok === false ? <Trouble refused={reply} /> : <progress aria-label={t("kit.loading")} />;
}

/** A whole page of {@link Waiting}, called `<mode>-loading` unless it has a name. Its children are the ways on. */
export function WaitingPage({ reply, name, onBack, children }: Partial<PageProps> & { reply?: Reply }): JSX.Element {
  const { id } = useContext(ModeStyleContext);
  return (
    <PanelPage name={name ?? `${id}-loading`} onBack={onBack}>
      <Waiting reply={reply} />
      {children}
    </PanelPage>
  );
}
