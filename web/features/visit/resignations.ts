import { type Outcome, resignersIn } from "../../../shared/outcome.ts";
import { listed, type Voice } from "../../../shared/voice.ts";
import * as m from "./resignations.messages.ts";

/** "Ana and Ben resigned.", or nothing if nobody did. */
export function describeResignations(outcome: Outcome | null, voice: Voice): string {
  const seats = resignersIn(outcome);
  if (seats.length === 0) return "";
  const others = seats.filter((seat) => seat !== voice.you).map((seat) => voice.names[seat]);
  if (others.length === seats.length)
    return m.resigned({ names: listed(others), count: others.length });
  return others.length === 0
    ? m.youResigned()
    : m.youAndOthersResigned({ names: listed([m.you(), ...others]) });
}
