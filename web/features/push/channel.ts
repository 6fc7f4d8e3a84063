import "./channel.css";
import { createSignal } from "solid-js";
import type { Delivery } from "../../../shared/protocol/account.ts";
import type { Result } from "../../../shared/refusal.ts";
import { createAttempt } from "../../ui/attempt.ts";
import { timeAgo } from "../../ui/time-ago.ts";
import * as m from "./channel.messages.ts";
import { useClient } from "../../client/index.ts";

/** Requests that set up, test or remove a channel of notifications: push, or a webhook. */
export interface ChannelRequests {
  /** For `aria-disabled`, which unlike `disabled` leaves a button its focus. */
  busy(): "true" | undefined;
  /** Why the last request was refused. */
  problem(): string | null;
  /** Makes a request, unless one is on its way, and then shows the channel as it has become. */
  run(request: () => Promise<Result<unknown>>): Promise<void>;
}

/** `refresh` fetches whatever shows the channel. By default that is the account, and the list for every other page. */
export function createChannelRequests(refresh?: () => Promise<unknown>): ChannelRequests {
  const client = useClient();
  const { problem, attempt } = createAttempt();
  const [busy, setBusy] = createSignal(false);

  async function withRefresh(request: () => Promise<Result<unknown>>): Promise<Result<unknown>> {
    setBusy(true);
    const result = await request();
    await (refresh?.() ?? Promise.all([client.refreshAccount(), client.refresh()]));
    setBusy(false);
    return result;
  }

  return {
    busy: () => (busy() ? "true" : undefined),
    problem,
    run: async (request) => void (await attempt(() => withRefresh(request))),
  };
}

/** How the last notification fared. A service's answer says that it took one, never that it was shown. */
export function deliveryInWords(delivery: Delivery | null, service: string, now: number): string {
  if (!delivery) return m.nothingSent();
  const { at, outcome, status } = delivery;
  const sent = { ago: timeAgo(at, now), service };
  if (outcome === "delivered") return m.accepted(sent);
  if (outcome === "gone") return m.addressGone(sent);
  if (outcome === "refused")
    return status === null ? m.notAllowed(sent) : m.refused({ ...sent, status });
  return status === null ? m.unanswered(sent) : m.busy({ ...sent, status });
}
