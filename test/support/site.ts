import { afterAll, beforeAll, beforeEach } from "vitest";
import { Client } from "./api.ts";
import { PushService } from "./push-service.ts";
import { Server } from "./server.ts";
import { WebhookService } from "./webhook-service.ts";

/** A server takes longer to start and warm up than most tests take to run. */
let shared: Server | undefined;

/**
 * Gives the calling file an empty site, and a push service and a chat service that it may use.
 * The files of one Vitest worker take turns at one server, which ends with the worker.
 */
export function useSite(vars: { BOT_PACE?: string; OPEN_TABLES?: string } = {}) {
  const server = (shared ??= new Server());
  const { origins, ...services } = useServices();
  beforeAll(async () => {
    if (!server.isRunning) await server.start();
    await server.reset({ ...origins, ...vars });
  });
  // Games that were left to their bots would play on under the next file.
  afterAll(() => server.reset({}));
  return { ...useSeeded(server), ...services };
}

/** The same with a server of its own, for a file that stops it, reads its output or sets more. */
export function useOwnSite(env: Record<string, string> = {}) {
  const settings = { ...env };
  const server = new Server(settings);
  const { origins, ...services } = useServices();
  beforeAll(async () => {
    Object.assign(settings, origins, env);
    await server.start();
  });
  afterAll(() => server.close());
  return { ...useSeeded(server), ...services };
}

function useServices() {
  const push = new PushService();
  const hooks = new WebhookService();
  const origins: Record<string, string> = {};
  beforeAll(async () => {
    await Promise.all([push.start(), hooks.start()]);
    origins.PUSH_ALLOWED_ORIGINS = push.origin;
    origins.WEBHOOK_ALLOWED_ORIGINS = hooks.origin;
  });
  afterAll(() => {
    hooks.close();
    push.close();
  });
  return { push, hooks, origins };
}

function useSeeded(server: Server) {
  beforeEach(() => server.seed(1));
  return { server, signUp: (name: string) => Client.signUp(server.url, name) };
}
