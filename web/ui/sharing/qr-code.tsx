import { createMemo, type Element } from "solid-js";
import { encode } from "uqr";

/** Dark on white in both colour schemes, since many scanners cannot read the reverse. */
export default function QrCode(props: { readonly text: string; readonly label: string }): Element {
  const code = createMemo(() => encode(props.text, { ecc: "M", border: 4 }));
  const modules = (): string =>
    code()
      .data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");
  return (
    <svg
      viewBox={`0 0 ${code().size} ${code().size}`}
      role="img"
      aria-label={props.label}
      shape-rendering="crispEdges"
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={modules()} fill="#071a2b" />
    </svg>
  );
}
