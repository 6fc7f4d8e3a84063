import { createMemo, type Element, Show } from "solid-js";
import { getRecord } from "../../net/api.ts";
import DealCheck from "./deal-check.tsx";
import { replay } from "../../../shared/record/replay.ts";
import { loadRules } from "../../games/index.ts";

/** Checks a finished table's deal. Without a connection it says nothing. */
export default function TableCheck(props: { readonly id: string }): Element {
  const id = createMemo(() => props.id);
  const replayed = createMemo(async () => {
    const result = await getRecord(id());
    if (!result.ok) return null;
    const rules = await loadRules(result.value.game);
    return replay(result.value, () => rules);
  });
  return <Show when={replayed()}>{(found) => <DealCheck replayed={found()} table={id()} />}</Show>;
}
