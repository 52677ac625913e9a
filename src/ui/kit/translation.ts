// A browser that translates a page swaps its text nodes for nodes of its own, and Preact goes on writing to the old ones
// (preactjs/preact#948). So each element that was translated remembers the children that Preact gave it. Preact is shown
// those, and just before it changes one they are put back, which has the browser translate that sentence afresh.
import { options, render, type ComponentChild } from "preact";

/** The children that Preact gave each element that has since been translated. */
const ownChildren = new WeakMap<Node, Node[]>();
/** What a text node said before the browser merged its neighbours into it. */
const ownWords = new WeakMap<Node, string | null>();

let observer: MutationObserver;
let isOwnWork = false;

/** Does work of the page's own, which is not to be taken for the browser's. */
function asOwnWork(work: () => void): void {
  if (isOwnWork) return work();
  noteTranslation(observer.takeRecords());
  isOwnWork = true;
  try {
    work();
  } finally {
    isOwnWork = false;
    observer.takeRecords();
  }
}

/** Gives one node a property in place of its prototype's, until it is deleted. */
function override(node: Node, name: string, property: PropertyDescriptor): void {
  Object.defineProperty(node, name, { ...property, configurable: true });
}

const isInline = (node: Node): boolean => node instanceof Element && getComputedStyle(node).display === "inline";

function restore(parent: Node): void {
  const children = ownChildren.get(parent);
  if (children) {
    ownChildren.delete(parent);
    for (const name of ["insertBefore", "removeChild"]) Reflect.deleteProperty(parent, name);
    // Elements stay where they can, since moving one takes its focus and starts its animation again.
    for (const shown of [...parent.childNodes]) if (shown instanceof Text || !children.includes(shown)) shown.remove();
    children.forEach((child, index) => {
      for (const name of ["parentNode", "nextSibling", "data"]) Reflect.deleteProperty(child, name);
      child.nodeValue = ownWords.get(child) ?? child.nodeValue;
      ownWords.delete(child);
      if (parent.childNodes[index] !== child) parent.insertBefore(child, parent.childNodes[index] ?? null);
    });
  }
  for (const child of parent.childNodes) if (isInline(child)) restore(child);
}

/** Translation moves words in and out of a sentence's inline elements, so the whole sentence is put back. */
function restoreSentence(node: Node): void {
  if (node.parentNode && isInline(node)) restoreSentence(node.parentNode);
  else asOwnWork(() => restore(node));
}

/** Stands in for the five members by which Preact and its signals read and change an element's children. */
function remember(parent: Node, children: Node[]): void {
  ownChildren.set(parent, children);
  for (const name of ["insertBefore", "removeChild"] as const) {
    override(parent, name, {
      value(...nodes: Node[]) {
        if (isOwnWork) restoreSentence(parent);
        return Reflect.apply(Node.prototype[name], parent, nodes);
      },
    });
  }
  children.forEach((child, index) => {
    for (const [name, own] of Object.entries({ parentNode: parent, nextSibling: children[index + 1] ?? null })) {
      override(child, name, { get: () => (isOwnWork ? own : Reflect.get(Node.prototype, name, child)) });
    }
    if (!(child instanceof Text)) return;
    override(child, "data", {
      get: () => child.nodeValue,
      set(words: string) {
        restoreSentence(parent);
        child.nodeValue = words;
      },
    });
  });
}

/** Works out what some elements held before the browser translated them, by reading its changes backward. */
function noteTranslation(records: MutationRecord[]): void {
  if (!records.some(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text))) return;
  const before = new Map<Node, Node[]>();
  const words = new Map<Node, string | null>();
  for (const { target, addedNodes, removedNodes, previousSibling, oldValue } of records.reverse()) {
    if (target instanceof Text) words.set(target, oldValue);
    // What is not to be translated changes for reasons of its own, as the code editor does.
    if (!(target instanceof HTMLElement) || !target.translate || ownChildren.has(target)) continue;
    const children = (before.get(target) ?? [...target.childNodes]).filter((node) => ![...addedNodes].includes(node));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
    before.set(target, children);
  }
  for (const [parent, children] of before) {
    for (const child of children) ownWords.set(child, words.get(child) ?? null);
    remember(parent, children);
  }
}

/** Draws the page, and keeps its words true while the browser translates them. */
export function renderTranslatable(page: ComponentChild, root: Element): void {
  observer = new MutationObserver(noteTranslation);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (renderChanges) => queueMicrotask(() => asOwnWork(renderChanges));
  asOwnWork(() => render(page, root));
}
