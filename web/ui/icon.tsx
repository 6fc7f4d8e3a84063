import type { Element } from "solid-js";

const PATHS = {
  back: "m14 5-7 7 7 7",
  next: "m10 5 7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  check: "m5 13 4 4L19 7",
  log: "M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01",
  replay: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  stop: "M7 7h10v10H7Z",
  settings:
    "M4 7h9M19 7h1M4 17h1M11 17h9M13 7a3 3 0 1 0 6 0 3 3 0 0 0-6 0M5 17a3 3 0 1 0 6 0 3 3 0 0 0-6 0",
  hint: "M9 17v-2a6.5 6.5 0 1 1 6 0v2ZM10 21h4",
  learn: "m2 9 10-5 10 5-10 5ZM6 11v6c4 3 8 3 12 0v-6",
  bell: "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4ZM10 21h4",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  save: "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  code: "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM14 14h2v2M20 14v6h-6",
};

export function Icon(props: { readonly name: keyof typeof PATHS }): Element {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[props.name]} />
    </svg>
  );
}
