import { afterAll, beforeAll, beforeEach } from "vitest";
import { Client } from "./api.ts";
import { PushService } from "./push-service.ts";
import { Server } from "./server.ts";
import { WebhookService } from "./webhook-service.ts";

/** Gives the calling file a server, and a push service and a chat service that the server may use. */
export function useSite(env: Record<string, string> = {}) {
  const push = new PushService();
  const hooks = new WebhookService();
  const settings = { ...env };
  const server = new Server(settings);
  beforeAll(async () => {
    await push.start();
    settings.PUSH_ALLOWED_ORIGINS ??= push.origin;
    await hooks.start();
    settings.WEBHOOK_ALLOWED_ORIGINS ??= hooks.origin;
    await server.start();
  });
  beforeEach(() => server.seed(1));
  afterAll(async () => {
    await server.close();
    hooks.close();
    push.close();
  });
  return { server, push, hooks, signUp: (name: string) => Client.signUp(server.url, name) };
}
