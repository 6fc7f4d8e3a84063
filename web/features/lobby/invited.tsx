import { type Element, Show } from "solid-js";
import type { Seat } from "../../../shared/game.ts";
import type { Result } from "../../../shared/refusal.ts";
import { useClient } from "../../client/index.ts";
import { blockSeat } from "../../client/people.ts";
import { navigate } from "../../ui/navigation.ts";
import { BlockButton } from "../people/block-button.tsx";
import { entropyFor } from "../proof/evidence.ts";
import { takeAction } from "../visit/take-action.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";
import { Exits } from "./leaving.tsx";
import { isRematch } from "./status.ts";
import * as m from "./invited.messages.ts";

/** The answers open to someone whose seat is kept for them. */
export default function Invited(props: { readonly visit: Visit }): Element {
  const { api } = useClient();
  const rematch = (): boolean => isRematch(props.visit.scene);
  const rematchNote = (): string =>
    props.visit.scene.termsRev ? m.rematchOnNewTerms() : m.rematchKept();
  function inviter(): { seat: Seat; name: string } | null {
    const seat = props.visit.scene.invitation?.from ?? null;
    return seat === null ? null : { seat, name: voiceOf(props.visit.scene).names[seat] };
  }

  function accept(): void {
    void takeAction(props.visit, "join", { entropy: entropyFor(props.visit.scene.id) });
  }

  /** It declines too, so that the others do not wait. */
  async function block(seat: Seat): Promise<Result<unknown>> {
    const { id } = props.visit.scene;
    const result = await blockSeat(api, id, seat);
    if (!result.ok) return result;
    await api.postLeave(id);
    navigate("/");
    return result;
  }

  return (
    <section class="panel flow" aria-label={rematch() ? m.rematch() : m.invitation()}>
      <p>{rematch() ? rematchNote() : m.seatKept()}</p>
      <div class="button-row">
        <button type="button" class="button primary" onClick={accept}>
          {rematch() ? m.acceptRematch() : m.accept()}
        </button>
        <Exits scene={props.visit.scene} />
        <Show when={inviter()}>
          {(from) => <BlockButton name={from().name} onBlock={() => block(from().seat)} />}
        </Show>
      </div>
    </section>
  );
}
