import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../platform";
import { Backdrop } from "./backdrop";
import { ModeHeader, type ModeHeaderProps } from "./mode-header";
import { ModeStyleContext } from "./mode-style";
import { Screen } from "./screen";

/** What a {@link Page} is given. Without a `title` or a `class` it takes its mode's. */
export interface PageProps extends Partial<ModeHeaderProps> {
  /** What `<body data-screen>` says while this is in front. */
  name: string;
  class?: string;
  /** These stand at the right of the header. */
  tools?: ComponentChildren;
}

/** A mode's screen under the sky, with its title and the way back. */
export function Page(props: PageProps): JSX.Element {
  const { id, pageClass } = useContext(ModeStyleContext);
  const { name, title = t(`mode.${id}`), class: className = pageClass, onBack, tools, children } = props;
  return (
    <Screen name={name} label={title} class={className}>
      <Backdrop />
      <ModeHeader title={title} onBack={onBack}>
        {tools}
      </ModeHeader>
      {children}
    </Screen>
  );
}

/** A {@link Page} that is one small panel in the middle. */
export function PanelPage({ children, ...page }: PageProps): JSX.Element {
  return (
    <Page {...page}>
      <div class="panel stack lone">{children}</div>
    </Page>
  );
}
