import "./proof.css";
import { createSignal, type Element, For, onSettled, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { GameRecord } from "../../../shared/record/record.ts";
import * as m from "./messages.ts";
import { witnessOf } from "./evidence.ts";
import type { Verdict } from "./verdict.ts";
import { useClient } from "../../client/index.ts";

const MARKS = { fair: "m5 12 5 5 9-10", unproven: "M6 12h12", failed: "m6 6 12 12M18 6 6 18" };

interface DealCheckProps {
  /** The game's id, unless its record came from a file. */
  readonly table: string | null;
  /** Without it, the table's record is fetched. */
  readonly record?: GameRecord;
  /** What the table now says of its deal. */
  readonly shown?: Scene["proof"];
}

/** Whether the table has changed its story since this browser saw it. That much needs no hashing. */
function isDoubtful(table: string, shown?: Scene["proof"]): boolean {
  const seen = witnessOf(table);
  if (!seen || !shown) return false;
  const { seedHash, entropy } = shown;
  return seen.seedHash !== seedHash || (seen.entropy ?? entropy).join() !== entropy.join();
}

/**
 * Whether a deal verifies. The check brings the hashing and the rules, so a table's is run only
 * on asking, or if there is already cause for doubt.
 */
export function DealCheck(props: DealCheckProps): Element {
  const { api } = useClient();
  const [verdict, setVerdict] = createSignal<Verdict | null>(null);
  const [unreached, setUnreached] = createSignal(false);
  let details: HTMLDetailsElement | undefined;

  async function check(): Promise<void> {
    const { table, record } = props;
    setUnreached(false);
    const checker = await import("./verdict.ts").catch(() => null);
    const found = (await checker?.checkDeal(api, table, record).catch(() => null)) ?? null;
    setVerdict(found);
    setUnreached(found === null);
    if (details && found?.state === "failed") {
      details.open = true;
      details.scrollIntoView({ block: "nearest" });
    }
  }

  onSettled(() => {
    if (props.table === null || isDoubtful(props.table, props.shown)) void check();
  });

  return (
    <details
      class={["deal-check", verdict()?.state]}
      ref={(element) => (details = element)}
      onToggle={(event) => event.currentTarget.open && !verdict() && void check()}
    >
      <summary>
        <Show when={verdict()}>
          {(found) => (
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d={MARKS[found().state]} />
            </svg>
          )}
        </Show>
        {verdict()?.headline ?? m.checkTheDeal()}
      </summary>
      <ul aria-live="polite">
        <For each={verdict()?.details ?? [unreached() ? m.cannotCheckNow() : m.checking()]}>
          {(line) => <li>{line}</li>}
        </For>
      </ul>
    </details>
  );
}
