import type { JSX } from "preact";
import { CUP_SIZE } from "../../../components/pompom";
import type { Condition } from "../../../content/schema/effect";
import { content, t, words } from "../../platform";
import type { Choice } from "../../ui";
import { AddMenu, Menu, IconButton, Stepper } from "../fields";
import { describeCondition } from "../boards/describe-spot";
import { newConditions } from "./spot-rules";

/** 11 is the first reading that is published as "10+". */
const READINGS = [1, 11] as const;

/** The entries of a collection, by name. */
export function namesIn(collection: "characters" | "weather" | "minigames" | "sources"): Choice<string>[] {
  return [...content.value[collection].values()].map(({ id, name }) => ({ value: id, name: words(name) }));
}

/** The conditions of one effect, and the way to add another. */
export function Conditions({
  when = {},
  onChange,
}: {
  when?: Condition;
  onChange(when: Condition): void;
}): JSX.Element {
  const entriesOf = (condition: Condition) => Object.entries(condition) as [keyof Condition, string | number][];
  const unused = entriesOf(newConditions(content.value)).filter(([key]) => !(key in when));
  return (
    <>
      {entriesOf(when).map(([key, value]) => {
        const label = t("workshop.spot.only-if", { condition: describeCondition(key, value) });
        const field = { label, onChange: (next: string | number) => onChange({ ...when, [key]: next }) };
        const remove = () => onChange(Object.fromEntries(entriesOf(when).filter(([other]) => other !== key)));
        return (
          <div key={key} class="workshop-row condition">
            <p aria-live="polite">{label}</p>
            {typeof value === "number" ? (
              <Stepper {...field} value={value} range={key.startsWith("aqhi") ? READINGS : [0, CUP_SIZE]} />
            ) : (
              <Menu {...field} value={value} choices={namesIn(key === "weather" ? "weather" : "characters")} />
            )}
            <IconButton icon="close" label={t("workshop.remove", { name: label })} onPress={remove} />
          </div>
        );
      })}
      {unused.length > 0 && (
        <AddMenu
          label={t("workshop.spot.add-condition")}
          choices={unused.map(([key, value]) => ({ value: { [key]: value }, name: describeCondition(key, value) }))}
          onChange={(added) => onChange({ ...when, ...added })}
        />
      )}
    </>
  );
}
