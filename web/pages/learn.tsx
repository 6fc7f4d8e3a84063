import type { Element } from "solid-js";
import { NotFound } from "../ui/notice.tsx";

export default function Page(_props: {
  readonly game: string;
  readonly table: string | null;
}): Element {
  return <NotFound />;
}
