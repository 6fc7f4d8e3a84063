import { afterAll, beforeAll } from "vitest";
import { Client } from "./api.ts";
import { PushService } from "./push-service.ts";
import { Server } from "./server.ts";

/** Gives the calling file a server, and a push service that the server may use. */
export function useSite(env: Record<string, string> = {}) {
  const push = new PushService();
  const settings = { ...env };
  const server = new Server(settings);
  beforeAll(async () => {
    await push.start();
    settings.PUSH_ALLOWED_ORIGINS ??= push.origin;
    await server.start();
  });
  afterAll(async () => {
    await server.close();
    push.close();
  });
  return { server, push, signUp: (name: string) => Client.signUp(server.url, name) };
}
