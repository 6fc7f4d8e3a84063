// Runs before each file. Files share a workerd and its modules, so each leaves nothing behind.
import { reset } from "cloudflare:test";
import { afterAll, vi } from "vitest";

vi.mock("../../../worker/mail/smtp.ts", () => import("./smtp.ts"));

afterAll(async () => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  await reset();
});
