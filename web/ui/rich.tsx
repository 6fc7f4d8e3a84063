import type { Element } from "solid-js";

type Tags = Readonly<Record<string, (content: Element) => Element>>;

const USUAL: Tags = {
  b: (content) => <strong>{content}</strong>,
  i: (content) => <em>{content}</em>,
  br: () => <br />,
};
const TAG = /<(\w+)\/>|<(\w+)>(.*?)<\/\2>/s;
/** Stands for "<" in a value while the message's own tags are read. It is in a private-use range. */
const ESCAPED = "\uE000";

/**
 * A message with its tags, such as `<b>…</b>` or `<mark/>`, drawn by `tags`. Pass any player's text
 * to the message through `plain`, so that it stays text.
 */
export function rich(text: string, tags: Tags = {}): Element {
  const found = TAG.exec(text);
  if (!found) return text.replaceAll(ESCAPED, "<");
  const [whole, lone, paired, content = ""] = found;
  const draw = tags[lone ?? paired] ?? USUAL[lone ?? paired];
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + whole.length)];
  return [rich(before), draw ? draw(rich(content, tags)) : whole, rich(after, tags)];
}

export function plain(text: string): string {
  return text.replaceAll("<", ESCAPED);
}
