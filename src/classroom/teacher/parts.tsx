import type { ComponentChildren, JSX } from "preact";
import { t } from "../../platform/words";
import { Backdrop } from "../../ui/kit/backdrop";
import { Button } from "../../ui/kit/button";
import { Dialog } from "../../ui/kit/dialog";
import { Icon } from "../../ui/kit/icon";
import { Pompom } from "../../ui/kit/lungs";
import { ModeHeader, type ModeHeaderProps } from "../../ui/kit/mode-header";
import { Model } from "../../ui/kit/model";
import { Portrait } from "../../ui/kit/portrait";
import { Screen } from "../../ui/kit/screen";
import type { Refused, Reply } from "../../net/refusals";
import { useAction } from "../../net/client";
import { reasonOf } from "./wording";

/** One of the teacher's screens. `tools` stand at the right of its header. */
export function Page(props: Partial<ModeHeaderProps> & { name: string; tools?: ComponentChildren }): JSX.Element {
  const { name, title = t("mode.teacher"), onBack, tools, children } = props;
  return (
    <Screen name={name} label={title} class="teacher">
      <Backdrop />
      <ModeHeader title={title} onBack={onBack}>
        {tools && <div class="row">{tools}</div>}
      </ModeHeader>
      {children}
    </Screen>
  );
}

/** Why the server said no, if it did. */
export function Trouble({ refused }: { refused?: Refused }): JSX.Element | null {
  if (!refused) return null;
  return (
    <div class="trouble" role="alert">
      <p>{reasonOf(refused)}</p>
      {refused.problems?.slice(0, 3).map(({ path, message }) => (
        <p class="aside" lang="en">
          {path} {message}
        </p>
      ))}
    </div>
  );
}

/** Stands in for a reply that has not come, or that said no. */
export function Waiting({ reply }: { reply?: Reply }): JSX.Element {
  return reply?.ok === false ? <Trouble refused={reply} /> : <progress aria-label={t("kit.loading")} />;
}

/** What a list says while there is nothing in it: the string `teacher.<name>`, over its `-hint`. */
export function Empty({ name, model }: { name: string; model: string }): JSX.Element {
  return (
    <div class="nothing-yet">
      <Model model={model} />
      <h3>{t(`teacher.${name}`)}</h3>
      <p>{t(`teacher.${name}-hint`)}</p>
    </div>
  );
}

function Figure(props: { label: string; value: number; children: ComponentChildren }): JSX.Element {
  return (
    <b class="figure-of" role="img" aria-label={props.label} title={props.label}>
      {props.children}
      {props.value}
    </b>
  );
}

/** A number of Stars. */
export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <Figure label={t("hud.stars", { count })} value={count}>
      <Icon name="star" />
    </Figure>
  );
}

/** A number of pompoms. */
export function Pompoms({ count }: { count: number }): JSX.Element {
  return (
    <Figure label={t("hud.pompoms", { count })} value={count}>
      <Pompom />
    </Figure>
  );
}

/** A pupil's hero, or a plain figure until they have picked one. */
export function Face({ character, size = 40 }: { character?: string; size?: number }): JSX.Element {
  if (character) return <Portrait character={character} size={size} />;
  return (
    <span class="no-face" style={{ width: size, height: size }}>
      <Icon name="person" />
    </span>
  );
}

/** A bar that is filled from 0 to 1. The words beside it carry its meaning. */
export function Bar({ share, class: extra = "" }: { share: number; class?: string }): JSX.Element {
  return <span class={`share-bar ${extra}`} style={{ "--share": Math.min(1, share) }} aria-hidden="true" />;
}

/** What a {@link Sure} is given. Its words are `teacher.<name>`, with `-ask` for its title and `-hint` for what will happen. */
export interface SureProps {
  name: string;
  values?: Record<string, string | number>;
  request(): Promise<Reply>;
  onDone?(): unknown;
  onClose(): void;
}

/** Asks before something that cannot be undone. Enter alone says no. */
export function Sure({ name, values, request, onDone, onClose }: SureProps): JSX.Element {
  const action = useAction();
  return (
    <Dialog name={`teacher-${name}`} title={t(`teacher.${name}-ask`, values)} onClose={onClose}>
      <p>{t(`teacher.${name}-hint`, values)}</p>
      <Trouble refused={action.refused} />
      <div class="row">
        <Button autoFocus onPress={onClose}>
          {t("teacher.cancel")}
        </Button>
        <Button class="grave" onPress={() => action.run(request, () => (onClose(), onDone?.()))}>
          {t(`teacher.${name}`)}
        </Button>
      </div>
    </Dialog>
  );
}
