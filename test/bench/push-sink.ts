import { createECDH, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";

/** A push service on loopback that accepts and counts. The tests' own needs vitest to run. */
export async function startPushSink() {
  let pushes = 0;
  const server = createServer((request, response) => {
    pushes++;
    request.resume().once("end", () => response.writeHead(201).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    pushes: () => pushes,
    subscription: () => ({
      endpoint: `${origin}/${randomUUID()}`,
      keys: {
        p256dh: createECDH("prime256v1").generateKeys("base64url"),
        auth: randomBytes(16).toString("base64url"),
      },
    }),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
