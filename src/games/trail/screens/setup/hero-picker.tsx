import type { JSX } from "preact";
import { content, t, words } from "../../../../platform";
import { Button, HeroStand, Icon } from "../../../../ui";

/** Every character side by side, each with its abilities in full view. */
export function HeroPicker({ picked, onPick }: { picked: string; onPick: (character: string) => void }): JSX.Element {
  return (
    <div class="hero-picker" role="group" aria-label={t("setup.pick")}>
      {[...content.value.characters.values()].map(({ id, name, motto, colour, model, abilities }, index) => (
        <div class={`hero ${id === picked ? "picked" : ""}`} style={{ "--accent": colour }}>
          <div class="hero-picture" onClick={() => onPick(id)}>
            <HeroStand model={model} pose={id === picked ? "cheer" : undefined} />
          </div>
          <Button selected={id === picked} shortcut={`${index + 1}`} onPress={() => onPick(id)}>
            <b>{words(name)}</b>
            {motto && <q>{words(motto)}</q>}
            {abilities.map((ability) => (
              <span class="ability">
                <span class="badge">
                  <Icon name={ability.icon} />
                </span>
                <span>
                  <b>{words(ability.name)}</b> {words(ability.text)}
                </span>
              </span>
            ))}
            {id === picked && (
              <span class="tick">
                <Icon name="check" />
              </span>
            )}
          </Button>
        </div>
      ))}
    </div>
  );
}
