import "./flight.css";
import { createMemo, type Element, Show } from "solid-js";
import type { Literature } from "../../../shared/games/literature/types.ts";
import type { Entry } from "../../../shared/protocol/snapshot.ts";
import type { Voice } from "../../../shared/voice.ts";
import { CardFace } from "./card.tsx";
import { placeOf } from "./ring.tsx";

interface FlightProps {
  readonly entry: Entry<Literature> | undefined;
  readonly voice: Voice;
}

/** An ask, played out over the ring. A hit flies to the asker; a miss goes out and is struck through. */
export function Flight(props: FlightProps): Element {
  const entry = createMemo(() => props.entry, { equals: (a, b) => a?.n === b?.n });
  const flight = createMemo(() => {
    const last = entry();
    if (last?.event.kind !== "ask") return null;
    const { hit, card, of } = last.event;
    return { hit, card, from: hit ? of : last.seat, to: hit ? last.seat : of };
  });
  return (
    <Show when={flight()} keyed>
      {({ hit, card, from, to }) => (
        <div
          class={["lit-flight", { miss: !hit }]}
          aria-hidden="true"
          style={{
            "--from-x": placeOf(props.voice, from).x,
            "--from-y": placeOf(props.voice, from).y,
            "--x": placeOf(props.voice, to).x,
            "--y": placeOf(props.voice, to).y,
          }}
        >
          <CardFace card={card} full />
        </div>
      )}
    </Show>
  );
}
