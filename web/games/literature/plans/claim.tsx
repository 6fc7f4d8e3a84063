import { createMemo, createSignal, type Element, Show } from "solid-js";
import { handAfter } from "../../../../shared/games/literature/plans/parts.ts";
import type { Plan, PlannedClaim } from "../../../../shared/games/literature/types.ts";
import { ClaimSheet, type ClaimSheetProps } from "../claim-sheet.tsx";
import { claimInWords } from "./words.ts";
import * as m from "./planner.messages.ts";

interface PlanClaimProps extends Pick<
  ClaimSheetProps,
  "draftKey" | "view" | "seat" | "seats" | "log" | "voice"
> {
  readonly plan: Plan;
  onChange(claim: PlannedClaim | undefined): void;
}

/** A plan's claim, filled in as if it were the player's turn and every ask had hit. */
export function PlanClaim(props: PlanClaimProps): Element {
  const [open, setOpen] = createSignal(false);
  let opener: HTMLButtonElement | undefined;
  const known = createMemo(
    () => new Map(handAfter(props.view, props.plan.asks ?? []).map((card) => [card, props.seat])),
  );

  function choose({ half, holders }: PlannedClaim): void {
    setOpen(false);
    props.onChange({ half, holders });
  }

  function remove(): void {
    opener?.focus();
    props.onChange(undefined);
  }

  return (
    <div class="lit-plan-part">
      <Show when={props.plan.claim}>
        {(claim) => <p>{claimInWords(claim(), props.voice, props.view.options)}</p>}
      </Show>
      <div class="lit-plan-buttons">
        <button
          type="button"
          class="button"
          aria-haspopup="dialog"
          ref={(element) => (opener = element)}
          onClick={() => setOpen(true)}
        >
          {props.plan.claim ? m.changeClaim() : m.addClaim()}
        </button>
        <Show when={props.plan.claim}>
          <button type="button" class="button" onClick={remove}>
            {m.removeClaim()}
          </button>
        </Show>
      </div>
      <ClaimSheet
        planned
        draftKey={props.draftKey}
        open={open()}
        view={{ ...props.view, turn: props.seat }}
        seat={props.seat}
        seats={props.seats}
        log={props.log}
        voice={props.voice}
        known={known()}
        onClaim={choose}
        onClose={() => setOpen(false)}
      />
    </div>
  );
}
