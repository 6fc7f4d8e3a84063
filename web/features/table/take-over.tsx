import { createSignal, type Element, Show } from "solid-js";
import type { Scene } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { OwnBrowser } from "../shell/own-browser.tsx";
import { hostName } from "../visit/seating.ts";
import { seatFragment, signInAddress } from "../shell/sign-in-address.ts";
import { NameForm } from "../shell/name-form.tsx";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { offeredSeats } from "./seat-link.ts";
import { type Visit, voiceOf } from "../visit/visit.ts";
import * as m from "./take-over.messages.ts";
import { useClient } from "../../client/index.ts";

interface TakeOverProps {
  readonly visit: Visit;
  readonly seatKey: string;
  onClose(): void;
}

/** Why a link is of no use, as far as that shows without trying it. */
function obstacleIn(scene: Scene): string | null {
  if (scene.status === "over") return m.over();
  if (scene.you !== null) return m.alreadySeated();
  if (offeredSeats(scene).length > 0) return null;
  return m.linkUsed({ host: hostName(scene) });
}

/** A key does not say which seat it is for, so the seat can be named only while one link is out. */
function offerInWords(scene: Scene, game: string): string {
  const seats = offeredSeats(scene);
  const host = hostName(scene);
  return seats.length === 1
    ? m.offersSeatOf({ host, game, name: voiceOf(scene).names[seats[0]] })
    : m.offersASeat({ host, game });
}

/** What someone sees who opens a link to a seat. */
export default function TakeOver(props: TakeOverProps): Element {
  const { session } = useClient();
  // The socket may tell of the change before the answer does, and the link would look used.
  const [asked, setAsked] = createSignal<Scene | null>(null);
  const scene = (): Scene => asked() ?? props.visit.scene;

  async function take(): Promise<Result<unknown>> {
    const { connection, scene: before } = props.visit;
    setAsked(before);
    const result = await connection.act("take-over", { key: props.seatKey });
    if (result.ok) {
      props.onClose();
      toast(m.taken());
    } else setAsked(null);
    return result;
  }

  return (
    <Sheet open title={m.title()} onClose={() => props.onClose()}>
      <div class="flow">
        <Show
          when={obstacleIn(scene())}
          fallback={
            <>
              <OwnBrowser />
              <NameForm action={m.take()} onSubmit={take}>
                <p>{offerInWords(scene(), props.visit.ui.rulebook.title)}</p>
              </NameForm>
              <Show when={session().phase === "newcomer"}>
                <a class="button quiet" href={signInAddress(scene().id) + seatFragment()}>
                  {m.signInFirst()}
                </a>
              </Show>
            </>
          }
        >
          {(obstacle) => (
            <>
              <p role="alert">{obstacle()}</p>
              <button type="button" class="button wide" onClick={() => props.onClose()}>
                {scene().you === null ? m.watch() : m.back()}
              </button>
            </>
          )}
        </Show>
      </div>
    </Sheet>
  );
}
