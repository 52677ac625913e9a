// Stands in for a browser's own translation, which no headless browser offers. It keeps the words and changes the nodes.
import type { Page } from "playwright-core";
import * as assert from "uvu/assert";

/** `swap` puts each text in two `<font>`s, as Chrome does. `merge` also joins an element's texts and moves them last. */
export type Manner = "swap" | "merge";

function installTranslator([manner, isOn]: [Manner, boolean]) {
  const isBare = (node: Node) => node instanceof Text && node.data.trim() !== "";
  const untranslated = (root: Element) =>
    [...root.querySelectorAll<HTMLElement>(":not(font, option, textarea)")].filter(
      (element) => element.translate && [...element.childNodes].some(isBare),
    );
  function fontOf(words: string) {
    const outer = document.createElement("font");
    outer.appendChild(document.createElement("font")).append(words);
    return outer;
  }
  function translate(root: Element) {
    for (const element of untranslated(root)) {
      if (manner === "merge") element.normalize();
      const texts = [...element.childNodes].filter(isBare);
      if (manner === "merge") element.append(fontOf(texts.map((text) => text.nodeValue).join("")));
      for (const text of texts) {
        if (manner === "swap") element.insertBefore(fontOf(text.nodeValue), text);
        element.removeChild(text);
      }
    }
    return root;
  }
  Object.assign(window, { translator: { translate, untranslated } });
  if (!isOn) return;
  const everything = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(() => translate(document.body))).observe(document, everything);
}

/** Has a page translated from the moment that it loads, and again whenever it shows new words. */
export const translating = (manner: Manner) => (page: Page) => page.addInitScript(installTranslator, [manner, true]);

/** Makes a page the untranslated twin of one that is translated in that manner. */
export const twinning = (manner: Manner) => (page: Page) => page.addInitScript(installTranslator, [manner, false]);

/** A page's words, or with `isTwin` those of a freshly translated copy. Toasts come and go by the clock, so they are left out. */
const wordsOf = (page: Page, isTwin: boolean) =>
  page.evaluate((isFresh) => {
    const { translate, untranslated } = window["translator"];
    const copy = document.getElementById("app").cloneNode(true) as Element;
    for (const toast of copy.querySelectorAll(".toast")) toast.remove();
    if (isFresh) translate(copy);
    return `${copy.textContent} (${untranslated(copy).length} untranslated)`;
  }, isTwin);

/** Holds a translated page to its twin: once both have settled, it has the same words, and all of them translated. */
export async function assertSameWords(page: Page, twin: Page) {
  const read = () => Promise.all([wordsOf(page, false), wordsOf(twin, true)]);
  let [shown, right] = await read();
  for (let looks = 0; shown !== right && looks < 200; looks++) {
    await page.waitForTimeout(50);
    [shown, right] = await read();
  }
  assert.is(shown, right);
}
