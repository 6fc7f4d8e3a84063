import type { Delivery } from "../../../shared/protocol/account.ts";
import { timeAgo } from "../../ui/time-ago.ts";

/** How the last notification fared. A service's answer says that it took one, never that it was shown. */
export function deliveryInWords(delivery: Delivery | null, service: string, now: number): string {
  if (!delivery) return "Nothing has been sent yet.";
  const { at, outcome, status } = delivery;
  const code = status === null ? "" : ` (error ${status})`;
  const fate = {
    delivered: "accepted it",
    gone: "no longer knows this address",
    refused: status === null ? "is no longer allowed on this server" : `refused it${code}`,
    retry: `${status === null ? "did not answer" : `was busy${code}`}. News of a game is sent again by itself`,
  }[outcome];
  return `Last sent ${timeAgo(at, now)}: ${service} ${fate}.`;
}
