import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { seedFrom } from "../../../../../components/random";
import { createContent } from "../../../../../content/content";
import type { Pack } from "../../../../../content/schema/pack";
import { LEVELS } from "../../../../../content/vocabulary";
import { PACK_ROUTES } from "../../../../classroom/protocol/packs";
import { ask } from "../../../../net/client";
import { LIMITS } from "../../../../net/limits";
import type { Reply } from "../../../../net/refusals";
import { OWN_PACK } from "../../../../net/workbench";
import { builtInBundles, hostPacks, language, parameter, t, words } from "../../../../platform";
import { moveTo } from "../../../../ui/fragment";
import { Toggle } from "../../../../ui";
import { DropDownField, Form, TextBox } from "../../../../ui/kit/form";
import { useAction } from "../../../../ui/requests";
import { BOARD_ROUTES, type BoardSettings } from "../../protocol/room";
import { contentsOf, Unclaimed } from "./cards-dialog";
import { findOwnCards, type OwnCards } from "./own-cards";

type Source = "none" | "first" | "only";

/** What the teacher has chosen. Whatever is missing, or is not in the chosen cards, takes its default. */
interface RoomChoices extends Partial<Omit<BoardSettings, "packs" | "ownCardsOnly">> {
  name?: string;
  language?: string;
  allowsTyping?: boolean;
  source?: Source;
}

function sourcesOf(pack: Pack | null): { value: Source; name: string }[] {
  const none = { value: "none" as const, name: t("teacher.source-none") };
  if (!pack) return [none];
  const { ownCards } = createContent([...builtInBundles.value, pack]);
  const hasQuestions = ownCards.some(({ kind, hidden }) => kind !== "fact" && !hidden);
  const own: Source[] = hasQuestions ? ["first", "only"] : ["first"];
  // A corrected built-in card is dealt with the game's, and so not among hers alone.
  const contents = (source: Source) => contentsOf(source === "only" ? { ...pack, cards: [...ownCards] } : pack);
  return [...own.map((value) => ({ value, name: t(`teacher.source-${value}`, { contents: contents(value) }) })), none];
}

/** The form that opens a room. Every choice has a default, so Enter alone opens one. */
export function NewRoom({ cards, onChange }: { cards: OwnCards; onChange: () => void }): JSX.Element {
  const [chosen, setChosen] = useState<RoomChoices>({});
  const action = useAction();
  const choose =
    <Field extends keyof RoomChoices>(field: Field) =>
    (value: RoomChoices[Field]) =>
      setChosen((before) => ({ ...before, [field]: value }));

  const sources = useMemo(() => sourcesOf(cards.pack), [cards.pack, language.value]);
  const wanted = chosen.source ?? (cards.pack?.rules?.ownCardsOnly ? "only" : "first");
  const source = (sources.find(({ value }) => value === wanted) ?? sources[0]).value;
  const pack = source === "none" ? null : cards.pack;
  const below = builtInBundles.value;
  const { boards, seasons, languages, rules } = useMemo(
    () => createContent([...below, ...hostPacks.value, ...(pack ? [pack] : [])]),
    [below, pack],
  );
  const among = (offered: ReadonlyMap<string, unknown>, ...ids: (string | undefined)[]) =>
    ids.find((id) => id && offered.has(id));
  const seed = parameter("seed");
  const settings = {
    name: chosen.name ?? "",
    board: among(boards, chosen.board, rules.defaults.board),
    season: among(seasons, chosen.season, rules.defaults.season),
    language: among(languages, chosen.language, language.value),
    difficulty: chosen.difficulty ?? null,
    allowsTyping: chosen.allowsTyping ?? false,
    seed: seed === null ? undefined : seedFrom(seed),
  };

  async function open(): Promise<Reply> {
    // Since the form was drawn, another tab may have changed the cards, or signed another teacher in.
    const latest = pack ? await findOwnCards() : { ok: true as const, pack };
    if (!latest.ok) return latest;
    const kept = latest.pack && (await ask(PACK_ROUTES.savePack, { pack: latest.pack }));
    if (kept?.ok === false) return kept;
    const own = kept && { packs: [OWN_PACK], ownCardsOnly: source === "only" };
    const opened = await ask(BOARD_ROUTES.openRoom, { ...settings, ...own });
    if (opened.ok) moveTo({ room: opened.room.id });
    return opened;
  }

  const levels = (["auto", ...LEVELS] as const).map((level) => ({ value: level, name: t(`level.${level}`) }));
  return (
    <section class="panel stack new-room">
      <h2>{t("teacher.new-room")}</h2>
      <Form isReady action={action} submit={t("teacher.open")} onSubmit={() => action.run(open())}>
        <div class="form-grid">
          <TextBox
            label={t("teacher.room-name")}
            value={settings.name}
            onChange={choose("name")}
            input={{ maxLength: LIMITS.roomNameLength, placeholder: t("teacher.room-name-example") }}
          />
          <DropDownField
            label={t("teacher.room-language")}
            value={settings.language}
            onChange={choose("language")}
            choices={[...languages.values()].map(({ id, endonym }) => ({ value: id, name: endonym, lang: id }))}
          />
          <DropDownField
            label={t("setup.board")}
            value={settings.board}
            onChange={choose("board")}
            choices={[...boards.values()].map(({ id, name, spaces }) => ({
              value: id,
              name: t("setup.board-size", { name: words(name), count: spaces.length }),
            }))}
          />
          <DropDownField
            label={t("setup.season")}
            value={settings.season}
            onChange={choose("season")}
            choices={[...seasons.values()].map(({ id, name }) => ({ value: id, name: words(name) }))}
          />
          <DropDownField
            label={t("teacher.difficulty")}
            value={settings.difficulty}
            onChange={choose("difficulty")}
            choices={[{ value: null, name: t("teacher.difficulty-free") }, ...levels]}
          />
          <DropDownField label={t("teacher.source")} value={source} onChange={choose("source")} choices={sources} />
        </div>
        <Toggle
          label={t("teacher.typing")}
          hint={t("teacher.typing-hint")}
          value={settings.allowsTyping}
          onChange={choose("allowsTyping")}
        />
      </Form>
      {!cards.pack && cards.unclaimed.length > 0 && (
        <div class="card-places">
          <Unclaimed packs={cards.unclaimed} onChange={onChange} />
        </div>
      )}
    </section>
  );
}
