import type { JSX } from "preact";
import { outdatedIn } from "../../content/outdated";
import { content, listOf, t } from "../platform";
import { Button } from "../ui";
import "./outdated.css";

const focusOutdated = () => document.querySelector<HTMLElement>(".outdated textarea")?.focus();

/** Says which other languages of an entry no longer fit it, and leads to each where the editor has a choice of them. */
export function OutdatedLanguages(props: {
  entry: object;
  language: string;
  onPick?: (language: string) => void;
}): JSX.Element {
  const { entry, language, onPick } = props;
  const outdated = outdatedIn(entry);
  const behind = [...content.value.languages.values()].filter(({ id }) => id !== language && outdated.includes(id));
  return (
    <div class="workshop-row outdated-note" role="status">
      {behind.length > 0 && (
        <p>{t("workshop.outdated.languages", { names: listOf(behind.map(({ endonym }) => endonym)) })}</p>
      )}
      {onPick &&
        behind.map(({ id, endonym }) => (
          <Button
            key={id}
            class="small"
            icon="pencil"
            onPress={() => (onPick(id), requestAnimationFrame(focusOutdated))}
          >
            <span lang={id}>{endonym}</span>
          </Button>
        ))}
    </div>
  );
}
