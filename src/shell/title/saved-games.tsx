import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { language, listOf, t } from "../../platform";
import { deleteSave, type Saves } from "../../platform/saves";
import type { SavedGame } from "../../save/game";
import { Button, ConfirmDialog, Dialog, goTo, nameOf, Portrait } from "../../ui";
import "./saved-games.css";

const tokensOf = ({ snapshot }: SavedGame) =>
  snapshot.entities
    .flatMap(({ Token, Position }) => (Token && Position ? { ...Token, ...Position } : []))
    .sort((a, b) => a.seat - b.seat);

const namesOf = (save: SavedGame): string => listOf(tokensOf(save).map(nameOf));

/** The heroes of a saved game, by which a child knows her own. */
export function Faces({ save }: { save: SavedGame }): JSX.Element {
  return (
    <span class="faces">
      {tokensOf(save).map(({ character }) => (
        <Portrait character={character} size={44} />
      ))}
    </span>
  );
}

function Summary({ save }: { save: SavedGame }): JSX.Element {
  const when = new Date(save.savedAtMs).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const space = Math.max(...tokensOf(save).map((token) => token.space));
  return (
    <>
      <Faces save={save} />
      <span>
        <span translate={false}>{namesOf(save)}</span>
        <small>{t("title.saved-at", { space, when })}</small>
      </span>
    </>
  );
}

/** Every unfinished game on this device, to open or to delete. Deleting asks first. */
export function SavedGames({ saves, onClose }: { saves: Saves; onClose: () => void }): JSX.Element {
  const [doomed, setDoomed] = useState<{ id: string; save?: SavedGame }>();
  const spare = () => setDoomed(undefined);
  return (
    <>
      <Dialog name="saves" class="saves" title={t("title.saved-games")} onClose={onClose}>
        {saves.games.map(({ id, save }, index) => (
          <div class="save" key={id}>
            <Button class="toggle" autoFocus={index === 0} onPress={() => goTo({ page: "game", start: { id } })}>
              <Summary save={save} />
            </Button>
            <Button
              round
              icon="bin"
              label={t("saves.delete-named", { names: namesOf(save) })}
              onPress={() => setDoomed({ id, save })}
            />
          </div>
        ))}
        {saves.unreadable.map(({ id, fault }) => (
          <div class="save" key={id}>
            <p>{t(`saves.${fault}`)}</p>
            <Button round icon="bin" label={t("saves.delete")} onPress={() => setDoomed({ id })} />
          </div>
        ))}
      </Dialog>
      {doomed && (
        <ConfirmDialog
          name="delete-save"
          class="saves"
          title={t("saves.sure")}
          decline={t("saves.keep")}
          confirm={{ text: t("saves.delete"), icon: "bin", onPress: () => deleteSave(doomed.id).then(spare) }}
          onClose={spare}
        >
          {doomed.save && (
            <p class="save">
              <Summary save={doomed.save} />
            </p>
          )}
          <p>{t("saves.for-good")}</p>
        </ConfirmDialog>
      )}
    </>
  );
}
