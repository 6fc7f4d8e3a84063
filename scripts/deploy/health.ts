import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { ErrorSchema } from "../../shared/protocol/snapshot.ts";

const PAUSE = 1000;
const LONGEST_REQUEST = 10_000;
const HealthySchema = v.object({ status: v.literal("ok") });

/** In milliseconds. A new host name takes a while to get its DNS record and certificate. */
export function healthWait(seconds: string | undefined): number {
  if (!/^\d*$/.test(seconds ?? "")) throw new Error("HEALTH_WAIT must be a number of seconds.");
  return Number(seconds || 90) * 1000;
}

/** Wrangler lists a workers.dev address as a URL, a domain as `HOST (custom domain)`, and routes as patterns. */
export function sitesAmong(targets: readonly string[]): string[] {
  const sites = targets.flatMap((target) => {
    if (/^https?:\/\/[^\s*/]+$/.test(target)) return [target];
    const host = /^([^\s*/]+)(?: \(custom domain|\/\*(?: |$))/.exec(target)?.[1];
    return host ? [`https://${host}`] : [];
  });
  if (sites.length > 0) return [...new Set(sites)];
  throw new Error("Deployed, but wrangler named no address to try. Open /api/health yourself.");
}

export async function awaitHealth(site: string, wait: number): Promise<void> {
  const deadline = Date.now() + wait;
  for (let fault = await faultAt(site); fault; fault = await faultAt(site)) {
    if (Date.now() >= deadline) throw new Error(`Deployed, but ${site}/api/health ${fault}`);
    await sleep(PAUSE);
  }
}

async function faultAt(site: string): Promise<string | null> {
  try {
    const signal = AbortSignal.timeout(LONGEST_REQUEST);
    const response = await fetch(`${site}/api/health`, { signal, redirect: "manual" });
    const answer: unknown = await response.json().catch(() => null);
    if (response.ok && v.is(HealthySchema, answer)) return null;
    const words = v.is(ErrorSchema, answer)
      ? answer.error.message
      : "The answer is not Longline's.";
    return `answers ${response.status}. ${words}`;
  } catch {
    return "does not answer. A new address can take some minutes: try it again in a browser.";
  }
}
