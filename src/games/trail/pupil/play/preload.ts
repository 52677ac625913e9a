import pictures from "site:pictures";
import { CATALOGUE } from "../../../../../minigames/catalogue";
import { content, loadBundle, mods } from "../../../../platform";
import { fileIn } from "../../../../platform/folder";
import type { BoardRoom } from "../../protocol/room";

/** A page can show an image again with no network for as long as something holds it. */
const held = new Map<string, HTMLImageElement>();

/** One at a time, so that they never stand in the way of a move. A card does without a picture that did not come. */
async function holdPictures(): Promise<void> {
  for (const name of pictures.names) {
    if (held.has(name)) continue;
    const image = Object.assign(new Image(), { src: fileIn(pictures.folder, `${name}.svg`) });
    held.set(name, image);
    const hasCome = await new Promise((resolve) => {
      image.onload = () => resolve(true);
      image.onerror = () => resolve(false);
    });
    if (!hasCome) return void held.delete(name);
  }
}

/**
 * Fetches all that a game in a room can come to need. Plain HTTP has no service worker, so this is what lets an open
 * game go on through an outage. It rejects if a download fails.
 */
export async function preloadGame({ settings }: BoardRoom): Promise<void> {
  const isPlain = mods.value.length === 0 && settings.board === content.value.rules.defaults.board;
  const minigames = [...CATALOGUE.keys()].map((id) => `minigame-${id}`);
  await Promise.all([
    loadBundle("scenery", "sounds", ...(isPlain ? [] : ["more-scenery"]), ...minigames),
    import("../../screens/game/minigame"),
    import("../../../../ui/minigame/scene"),
    ...[...CATALOGUE.values()].map((load) => load()),
    ...[...document.fonts].map((font) => font.load().catch(() => {})),
  ]);
  void holdPictures();
}
