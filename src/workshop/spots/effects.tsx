import type { JSX } from "preact";
import type { Effect } from "../../../content/schema/effect";
import { content, language } from "../../platform/content";
import { t } from "../../platform/words";
import { Button } from "../../ui/kit/button";
import { Icon } from "../../ui/kit/icon";
import { AddMenu, Menu, IconButton, Stepper } from "../fields";
import { TextField } from "../text-fields";
import { Conditions, namesIn } from "./conditions";
import { describeAction } from "../boards/describe-spot";
import { newEffects } from "./spot-rules";

const MOST_EFFECTS = 20;
const OPTIONS = { fewest: 2, most: 4 };

const ICONS: Record<Effect["type"], string> = {
  pompoms: "smoke",
  move: "flag",
  card: "question",
  minigame: "gamepad",
  shield: "shield",
  stars: "star",
  weather: "rain",
  emissions: "chimney",
  choice: "map",
};

/** A change to something, and the name of the box if it was typed. */
type Change<Value> = (value: Value, field?: string) => void;

const iconOf = (effect: Effect) => (effect.type === "pompoms" && effect.amount < 0 ? "leaf" : ICONS[effect.type]);

/** A number whose sign is its direction. Plus always means more of it. */
function Amount({
  label,
  value,
  most,
  onChange,
}: {
  label: string;
  value: number;
  most: number;
  onChange: Change<number>;
}): JSX.Element {
  return (
    <Stepper
      label={label}
      value={Math.abs(value)}
      range={[1, most]}
      onChange={(size) => onChange(value < 0 ? -size : size)}
    />
  );
}

function Dial({ effect, onChange }: { effect: Effect; onChange: Change<Effect> }): JSX.Element | null {
  const label = describeAction(effect);
  switch (effect.type) {
    case "pompoms":
    case "stars":
      return (
        <Amount label={label} value={effect.amount} most={10} onChange={(amount) => onChange({ ...effect, amount })} />
      );
    case "move":
      return (
        <Amount label={label} value={effect.spaces} most={50} onChange={(spaces) => onChange({ ...effect, spaces })} />
      );
    case "emissions":
      return (
        <Stepper
          label={label}
          value={effect.scale}
          range={[0, 4]}
          step={0.25}
          skips={[1]}
          onChange={(scale) => onChange({ ...effect, scale })}
        />
      );
    case "minigame":
      return (
        <Menu
          label={label}
          value={effect.minigame}
          choices={namesIn("minigames")}
          onChange={(minigame) => onChange({ ...effect, minigame })}
        />
      );
    case "weather":
      return (
        <Menu
          label={label}
          value={effect.weather}
          choices={namesIn("weather")}
          onChange={(weather) => onChange({ ...effect, weather })}
        />
      );
    case "card": {
      const kinds = ([undefined, "fact", "quiz"] as const).map((value) => ({
        value,
        name: t(`workshop.kind.${value ?? "all"}`),
      }));
      return (
        <Menu label={label} value={effect.kind} choices={kinds} onChange={(kind) => onChange({ ...effect, kind })} />
      );
    }
    default:
      return null;
  }
}

function Options({
  effect,
  onChange,
}: {
  effect: Extract<Effect, { type: "choice" }>;
  onChange: Change<Effect>;
}): JSX.Element {
  const { options } = effect;
  const set: Change<typeof options> = (next, field) => onChange({ ...effect, options: next }, field);
  return (
    <>
      <TextField
        isQuiet
        label={t("card.choose")}
        value={effect.text}
        language={language.value}
        onChange={(text) => onChange({ ...effect, text }, "text")}
      />
      {options.map((option, index) => {
        const name = t("workshop.spot.option", { number: index + 1 });
        const edit: Change<Partial<typeof option>> = (fields, field) =>
          set(
            options.map((other) => (other === option ? { ...option, ...fields } : other)),
            field && `${index} ${field}`,
          );
        return (
          <div class="choice-option" role="group" aria-label={name}>
            <div class="workshop-row bottom">
              <TextField
                label={name}
                value={option.label}
                language={language.value}
                onChange={(label) => edit({ label }, "label")}
              />
              <IconButton
                icon="bin"
                label={t("workshop.remove", { name })}
                isSpent={options.length <= OPTIONS.fewest}
                onPress={() => set(options.filter((other) => other !== option))}
              />
            </div>
            <Effects isInner effects={option.effects} onChange={(effects, field) => edit({ effects }, field)} />
          </div>
        );
      })}
      <Button
        class="small"
        icon="plus"
        disabled={options.length >= OPTIONS.most}
        onPress={() => set([...options, { label: "", effects: [] }])}
      >
        {t("workshop.spot.add-option")}
      </Button>
    </>
  );
}

/** A list of effects as blocks that read as sentences. Inside a choice, no further choice is offered. */
export function Effects({
  effects,
  isInner,
  onChange,
}: {
  effects: Effect[];
  isInner?: boolean;
  onChange: Change<Effect[]>;
}): JSX.Element {
  const offered = newEffects(content.value).filter(({ type }) => !isInner || type !== "choice");
  return (
    <div class="effects">
      {effects.map((effect, index) => {
        const name = describeAction(effect);
        const edit: Change<Effect> = (next, field) =>
          onChange(
            effects.map((other, place) => (place === index ? next : other)),
            field && `${index} ${field}`,
          );
        const others = effects.filter((_, place) => place !== index);
        return (
          <div class={`effect does-${effect.type}`} role="group" aria-label={name}>
            <div class="workshop-row">
              <Icon name={iconOf(effect)} />
              <b aria-live="polite">{name}</b>
              <Dial effect={effect} onChange={edit} />
              {index > 0 && (
                <IconButton
                  icon="up"
                  label={t("workshop.packs.earlier", { name })}
                  onPress={() => onChange([...others.slice(0, index - 1), effect, ...others.slice(index - 1)])}
                />
              )}
              <IconButton icon="bin" label={t("workshop.remove", { name })} onPress={() => onChange(others)} />
            </div>
            {effect.type === "choice" && <Options effect={effect} onChange={edit} />}
            <Conditions when={effect.when} onChange={(when) => edit({ ...effect, when })} />
          </div>
        );
      })}
      {effects.length < MOST_EFFECTS && (
        <AddMenu
          label={t("workshop.spot.add-effect")}
          choices={offered.map((value) => ({ value, name: describeAction(value), icon: iconOf(value) }))}
          onPick={(effect) => onChange([...effects, effect])}
        />
      )}
    </div>
  );
}
