import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classroomHost, content, isSaving, mods, sound, t, watchRecords } from "../../platform";
import { addPackFiles, followPacks } from "../../platform/packs";
import { listSaves, type Saves } from "../../platform/saves";
import { Backdrop, Button, GAME_NAME, goTo, HeroStand, Logo, Screen, useFileDrop, useStep } from "../../ui";
import { LanguageButtons, SettingsDialog } from "../../ui/settings/settings";
import { ModeButtons, modesOn, MoreGames } from "./modes";
import { Faces, SavedGames } from "./saved-games";
import "./title.css";

const HEROES_SHOWN = 3;

async function openPacks(): Promise<void> {
  // If this does not download, the Workshop's own loading screen says so.
  await import("../../workshop/view").then(
    ({ goToSection }) => goToSection("packs"),
    () => {},
  );
  goTo({ page: "mode", mode: "workshop" });
}

/** The saves, kept up with other tabs and with a storage that answers late. */
function useSaves(): Saves | undefined {
  const [saves, setSaves] = useState<Saves>();
  const refresh = () => void listSaves().then(setSaves);
  useEffect(refresh, [isSaving.value]);
  useEffect(() => watchRecords("game", refresh), []);
  return saves;
}

/** The first screen. Enter goes on with this tab's game or the last one, and otherwise towards a solo game. */
export function Title(): JSX.Element | null {
  const saves = useSaves();
  const hasSaves = Boolean(saves?.games.length || saves?.unreadable.length);
  const [dialog, setDialog] = useState("");
  useStep(dialog, setDialog);
  useEffect(() => void (saves && !hasSaves && dialog === "saves" && setDialog("")), [saves, dialog]);
  useEffect(() => sound.setMusic("trail"), []);
  useEffect(followPacks, []);
  useFileDrop(addPackFiles);
  if (!saves) return null;

  const [last] = saves.games;
  const close = () => setDialog("");
  return (
    <Screen name="title" label={GAME_NAME} class="title">
      <Backdrop />
      <header>
        <h1>
          <Logo />
        </h1>
        <p class="ribbon">{t("title.tagline")}</p>
      </header>
      {/* The first hero cheers, as in the setup screen, which then has no new picture to bake. */}
      <div class="heroes">
        {[...content.value.characters.values()].slice(0, HEROES_SHOWN).map(({ model }, index) => (
          <HeroStand model={model} pose={index === 0 ? "cheer" : undefined} />
        ))}
      </div>
      {[...new Set(saves.unreadable.map(({ fault }) => fault))].map((fault) => (
        <p class="panel fault">{t(`title.save-${fault}`)}</p>
      ))}
      <footer>
        <nav class="ways" aria-label={t("title.ways")}>
          {last && (
            <Button primary autoFocus onPress={() => goTo({ page: "game", start: { id: last.id } })}>
              <Faces save={last.save} />
              {t("kit.continue")}
            </Button>
          )}
          <Button
            primary={!last}
            autoFocus={!last}
            icon="person"
            onPress={() => goTo({ page: "setup", together: false })}
          >
            {t("title.solo")}
          </Button>
          <Button icon="people" onPress={() => goTo({ page: "setup", together: true })}>
            {t("title.together")}
          </Button>
          {classroomHost.value && (
            <Button icon="flag" onPress={() => goTo({ page: "class" })}>
              {t("title.join")}
            </Button>
          )}
        </nav>
        <nav class="extras" aria-label={t("title.extras")}>
          {hasSaves && (
            <Button class="small" icon="flag" onPress={() => setDialog("saves")}>
              {t("title.saved-games")}
            </Button>
          )}
          <Button class="small" icon="gamepad" onPress={() => goTo({ page: "arcade", minigame: null })}>
            {t("title.arcade")}
          </Button>
          <ModeButtons />
          {modesOn("games").length > 0 && (
            <Button class="small" icon="star" onPress={() => setDialog("games")}>
              {t("title.more-games")}
            </Button>
          )}
          {mods.value.length > 0 && (
            <Button class="small" icon="box" onPress={openPacks}>
              {t("title.packs", { count: mods.value.length })}
            </Button>
          )}
          <Button class="small" icon="gear" onPress={() => setDialog("settings")}>
            {t("settings.title")}
          </Button>
        </nav>
        <div class="corner">
          <ModeButtons shelf="corner" />
        </div>
        <LanguageButtons />
      </footer>
      {dialog === "games" && <MoreGames onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "saves" && <SavedGames saves={saves} onClose={close} />}
    </Screen>
  );
}
