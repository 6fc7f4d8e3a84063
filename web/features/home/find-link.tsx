import { createSignal, type Element, onSettled, Show, untrack } from "solid-js";
import { useClient } from "../../client/index.ts";
import * as m from "./messages.ts";

/** The way to open tables, on a site that has them. A player's list says so, and a newcomer asks. */
export function FindLink(): Element {
  const client = useClient();
  const [available, setAvailable] = createSignal(false);
  async function ask(): Promise<void> {
    const { getOpenTables } = await import("../../client/search.ts");
    const result = await getOpenTables(client.api);
    setAvailable(result.ok && result.value.available);
  }
  onSettled(() => {
    if (!untrack(client.home)) ask().catch(() => {});
  });
  return (
    <Show when={(client.home()?.openTables ?? available()) && !client.home()?.search}>
      <a class="button quiet" href="/find">
        {m.findGame()}
      </a>
    </Show>
  );
}
