import type { Element } from "solid-js";
import { NotFound } from "../ui/notice.tsx";

export default function Page(_props: { readonly id: string | null }): Element {
  return <NotFound />;
}
