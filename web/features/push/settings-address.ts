import type { Channel } from "./push.ts";

export function settingsOf(channel: Channel): string {
  return channel === "push" ? "/settings" : `/settings#${channel}`;
}
