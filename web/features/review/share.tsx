import { createSignal, type Element, Show } from "solid-js";
import type { GameRecord } from "../../../shared/record/record.ts";
import { Icon } from "../../ui/icon.tsx";
import { RulesInForce } from "../../ui/terms/rules-in-force.tsx";
import { saveFile } from "../../ui/sharing/save-file.ts";
import { ShareLink } from "../../ui/sharing/share-link.tsx";
import { DealCheck } from "../proof/deal-check.tsx";
import * as m from "./share.messages.ts";
import type { ReviewState } from "./state.ts";

function save(record: GameRecord): void {
  saveFile(`${record.game}.json`, "application/json", JSON.stringify(record));
}

export default function Share(props: { readonly review: ReviewState }): Element {
  const [word, setWord] = createSignal("");
  const timeline = (): ReviewState["timeline"] => props.review.timeline;
  return (
    <div class="flow review-about">
      <Show when={timeline().table}>
        <div class="flow">
          <ShareLink
            label={m.linkLabel()}
            link={location.origin + props.review.cursor.link()}
            hint={m.linkHint()}
            copied={m.copied()}
            onWord={setWord}
          />
          <p class="hint" aria-live="polite">
            {word()}
          </p>
        </div>
      </Show>
      <Show when={timeline().replay?.record} fallback={<p class="hint">{m.stillSecret()}</p>}>
        {(record) => (
          <button type="button" class="button" onClick={() => save(record())}>
            <Icon name="save" />
            {m.saveRecord()}
          </button>
        )}
      </Show>
      <Show when={timeline().table !== null && timeline().replay}>
        {(replay) => <DealCheck table={timeline().table} record={replay().record} />}
      </Show>
      <RulesInForce game={timeline().ui} options={timeline().scene.options} />
      <p class="hint">{m.keys()}</p>
    </div>
  );
}
