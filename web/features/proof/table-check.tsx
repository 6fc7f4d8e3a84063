import { createMemo, type Element, Show } from "solid-js";
import { answer, api } from "../../net/http.ts";
import DealCheck from "./deal-check.tsx";

/** Checks a finished table's deal. Without a connection it says nothing. */
export default function TableCheck(props: { readonly id: string }): Element {
  const id = createMemo(() => props.id);
  const record = createMemo(async () => {
    const result = await answer(api.games[":id"].record.$get({ param: { id: id() } }));
    return result.ok ? result.value : null;
  });
  return <Show when={record()}>{(found) => <DealCheck record={found()} table={id()} />}</Show>;
}
