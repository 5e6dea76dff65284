/**
 * A browser's translator puts its own nodes in place of our text nodes. Preact would go on changing
 * and removing the old ones, so that a clock would stand still and a notice would never leave.
 *
 * So each replaced node is put back, empty, beside its stand-in. When Preact next changes anything
 * in that element, the stand-ins go and our text returns, for the translator to find afresh.
 */

import { options } from "preact";

interface Translated {
  originals: Map<Text, string>;
  standIns: Set<Node>;
}

const translated = new WeakMap<Node, Translated>();

function giveBack(parent: Node, changed?: Node): void {
  const { originals = [], standIns = [] } = translated.get(parent) ?? {};
  translated.delete(parent);
  for (const node of standIns) node.parentNode?.removeChild(node);
  for (const [node, text] of originals) if (node !== changed) node.data ||= text;
}

function afterOurChanges(records: MutationRecord[]): void {
  for (const { target } of records) {
    const parent = target instanceof Text ? target.parentNode : target;
    if (parent) giveBack(parent, target);
  }
}

function afterOtherChanges(records: MutationRecord[]): void {
  const isOriginal = (node: Node, parent: Node | null) =>
    parent && translated.get(parent)?.originals.has(node as Text);
  // A signal writes to its node without a render, and "Show original" may bring the node back.
  for (const { target, addedNodes } of records) {
    if (isOriginal(target, target.parentNode)) giveBack(target.parentNode as Node, target);
    else if ([...addedNodes].some((node) => isOriginal(node, target))) giveBack(target);
  }
  const added = new Set(records.flatMap(({ addedNodes }) => [...addedNodes]));
  for (const { target, removedNodes, nextSibling } of [...records].reverse()) {
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode || added.has(node)) continue;
      const found = translated.get(target) ?? { originals: new Map(), standIns: new Set() };
      if (found.standIns.has(node)) continue;
      translated.set(target, found);
      found.originals.set(node, found.originals.get(node) ?? node.data);
      node.data = "";
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }
  for (const node of added) {
    const isText = node instanceof Text || node.nodeName === "FONT";
    if (isText && node.parentNode) translated.get(node.parentNode)?.standIns.add(node);
  }
}

/** Call after the first render. Whatever changes outside a render is taken for a translator's work. */
export function surviveTranslators(root: Element): void {
  const observer = new MutationObserver((records) => handle(afterOtherChanges, records));
  function handle(after: (records: MutationRecord[]) => void, records = observer.takeRecords()) {
    after(records);
    observer.takeRecords(); // These are of the repairs themselves.
  }
  observer.observe(root, { subtree: true, childList: true, characterData: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      handle(afterOtherChanges);
      render();
      handle(afterOurChanges);
    });
}
