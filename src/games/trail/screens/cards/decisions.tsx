import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { formatAqhi } from "../../../../../content/aqhi";
import type { Offer } from "../../../../../components/prompt";
import type { World } from "../../../../../components/world";
import { spotLook } from "../../../../../systems/board/space-look";
import { standingOn } from "../../../../../systems/rules/lookup";
import { content, sound, t, words } from "../../../../platform";
import { Tip } from "../hud/tips";
import { AqhiNumber } from "../../../../ui/kit/aqhi";
import { Icon, Model, spotName, titleOf } from "../../../../ui";
import type { CardProps } from "./frame";
import { OptionsCard, type Option } from "./options";

function offerOption({ solution, spaces, cities }: Offer): Option {
  const { name, text, model = "crate" } = content.value.solutions.get(solution) ?? {};
  const changes = cities.map(({ city: id, before, after }) => {
    const values = { city: titleOf("cities", id), before: formatAqhi(before), after: formatAqhi(after) };
    // The scale ends at 10+, so a drop above its top has to be told in words.
    const isOffScale = after < before && values.before === values.after;
    const key = values.before === values.after ? "crate.no-change" : "crate.change";
    const said = t(isOffScale ? "crate.change-off-scale" : key, values);
    return { before, after, isOffScale, city: values.city, said };
  });
  const shortcut = cities.length === 0 && t("crate.at", { space: spaces[0] });
  return {
    speech: [`${words(name)}.`, words(text), shortcut, ...changes.map(({ said }) => said)].filter(Boolean).join(" "),
    shown: (
      <>
        <Model model={model} scale={1.5} />
        <b>{words(name)}</b>
        <span class="about">{words(text)}</span>
        {shortcut && <span class="change">{shortcut}</span>}
        {changes.map(({ city, before, after, isOffScale, said }) => (
          <span class="change" role="img" aria-label={said}>
            <span>{city}</span>
            <span>
              {isOffScale ? t("crate.off-scale") : <AqhiNumber reading={before} />}
              {!isOffScale && <Icon name="next" />}
              <AqhiNumber reading={after} />
            </span>
          </span>
        ))}
      </>
    ),
  };
}

/** A crate of Clean Air Solutions, each showing beforehand what it would do to the AQHI ahead. */
export function CrateCard({ session, prompt }: CardProps<"crate">): JSX.Element {
  useEffect(() => sound.play("crate"), []);
  return (
    <OptionsCard
      session={session}
      look={{ tone: "green", icon: "star" }}
      title={t("crate.title")}
      lead={t("crate.lead")}
      options={prompt.offers.map(offerOption)}
    >
      <Tip ids={["crate"]} />
    </OptionsCard>
  );
}

function routeOption(world: World, name: string, space: number): Option {
  const entity = standingOn(world, world.components.Spot, space);
  const spot = entity === undefined ? undefined : content.value.spots.get(world.components.Spot.spot[entity]);
  const ending = spot ? t("fork.ends-on", { space, spot: spotName(spot.id) }) : t("fork.ends", { space });
  return {
    speech: `${name}. ${ending}`,
    shown: (
      <>
        <span class={`landing ${spot?.colour ?? ""}`}>
          <Icon name={spotLook(content.value, spot).icon ?? "flag"} />
        </span>
        <b>{name}</b>
        <span class="about">{ending}</span>
      </>
    ),
  };
}

/** A fork, with the spot that each way would end on. */
export function ForkCard({ session, prompt: { trail, shortcut } }: CardProps<"fork">): JSX.Element {
  const options = [
    routeOption(session.world, t("fork.trail"), trail),
    routeOption(session.world, t("fork.shortcut"), shortcut),
  ];
  return (
    <OptionsCard
      session={session}
      look={{ tone: "green", icon: "map" }}
      title={t("fork.title")}
      lead={t("fork.lead")}
      options={options}
    />
  );
}

/** A choice that a spot puts to the player. */
export function ChoiceCard({ session, prompt }: CardProps<"choice">): JSX.Element {
  const options = prompt.options.map(({ label }) => ({ speech: words(label), shown: <b>{words(label)}</b> }));
  return (
    <OptionsCard
      session={session}
      look={{ tone: "blue", icon: "map" }}
      title={spotName(prompt.spot)}
      lead={words(prompt.text) || t("card.choose")}
      options={options}
    />
  );
}
