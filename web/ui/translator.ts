/** The text nodes of one element that a translator took out, and what it put in their place. */
interface Translation {
  readonly originals: Map<Text, string>;
  readonly copies: Set<Element>;
}

const isCopy = (node: Node | null): node is Element => node?.nodeName === "FONT";

/**
 * Keeps the page true under a browser's translator, which swaps text nodes for `<font>` elements
 * while Solid goes on updating the originals. Each original is put back, empty, ahead of its copy.
 * Once Solid changes or removes one, the copies go, and the translator starts on the new text.
 */
export function surviveTranslators(): void {
  const translations = new WeakMap<Node, Translation>();

  function keepOriginals(records: readonly MutationRecord[], parent: Node): void {
    const translation = translations.get(parent) ?? { originals: new Map(), copies: new Set() };
    translations.set(parent, translation);
    for (const { addedNodes, removedNodes, previousSibling } of records.toReversed()) {
      for (const node of addedNodes) if (isCopy(node)) translation.copies.add(node);
      let before = previousSibling;
      while (isCopy(before)) before = before.previousSibling;
      for (const node of removedNodes) {
        if (!(node instanceof Text) || node.parentNode) continue;
        translation.originals.set(node, node.data);
        node.data = "";
        parent.insertBefore(
          node,
          before?.parentNode === parent ? before.nextSibling : parent.firstChild,
        );
        before = node;
      }
    }
  }

  function dropCopies(records: readonly MutationRecord[], parent: Node): void {
    const { originals, copies } = translations.get(parent) ?? {};
    if (!originals || !copies) return;
    translations.delete(parent);
    for (const copy of copies) copy.remove();
    const intact = [...originals.keys()].every((node) => node.parentNode);
    for (const { target, removedNodes, addedNodes } of records) {
      if (target instanceof Text) originals.delete(target);
      // "Show original" may swap a copy for new text, which Solid would not know.
      if (!intact || ![...removedNodes].some(isCopy)) continue;
      for (const node of addedNodes)
        if (node instanceof Text && !originals.has(node)) node.remove();
    }
    for (const [node, text] of originals) node.data = text;
  }

  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const parent = record.type === "childList" ? record.target : record.target.parentNode;
      if (!parent) continue;
      if (!byParent.has(parent)) byParent.set(parent, []);
      byParent.get(parent)?.push(record);
    }
    for (const [parent, own] of byParent) {
      if (isCopy(parent)) continue;
      const translated = own.some(({ addedNodes }) => [...addedNodes].some(isCopy));
      (translated ? keepOriginals : dropCopies)(own, parent);
    }
    // What was done above needs no answer.
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
}
