import { useEffect, useState } from "preact/hooks";
import { bestLanguage, language, loadLanguage } from "../../../platform";

async function followLanguage(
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

/**
 * Puts the page in the room's language once that is known, unless the pupil has `picked` another, and from then on
 * remembers the one that they change to. It tells whether the first language has been settled.
 */
export function useRoomLanguage(
  picked: string | null,
  roomLanguage: string | undefined,
  remember: (tag: string) => unknown,
): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    if (!roomLanguage) return;
    const following = followLanguage(picked, roomLanguage, remember).finally(() => setSettled(true));
    return () => void following.then((stop) => stop());
  }, [roomLanguage]);
  return isSettled;
}
