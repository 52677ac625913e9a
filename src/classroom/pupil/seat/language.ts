import { bestLanguage, language, loadLanguage } from "../../../platform/content";

/** Puts the page in the room's language, and from then on remembers the one that the pupil changes to. */
export async function followLanguage(
  picked: string | null,
  roomLanguage: string,
  remember: (tag: string) => unknown,
): Promise<() => void> {
  // If it does not download, the page stays in the language that it has.
  await loadLanguage(bestLanguage([picked, roomLanguage, language.value])).catch(() => {});
  let spoken = language.value;
  return language.subscribe((tag) => {
    if (tag !== spoken) remember((spoken = tag));
  });
}
