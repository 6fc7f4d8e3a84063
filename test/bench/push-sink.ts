import { createECDH, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** A push service on loopback that accepts and decrypts. The tests' own needs vitest to run. */
export async function startPushSink() {
  const keys = createECDH("prime256v1");
  const p256dh = keys.generateKeys("base64url");
  const auth = randomBytes(16).toString("base64url");
  const waiting: { endpoint: string; data: string }[] = [];
  const server = createServer(async (request, response) => {
    const secrets = { version: "aes128gcm", privateKey: keys, authSecret: auth };
    const data: string = ece.decrypt(await buffer(request), secrets).toString();
    waiting.push({ endpoint: origin + request.url, data });
    response.writeHead(201).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    origin,
    /** The pushes that have come since the last call. */
    take: () => waiting.splice(0),
    subscription: () => ({ endpoint: `${origin}/${randomUUID()}`, keys: { p256dh, auth } }),
    [Symbol.asyncDispose]: () => server[Symbol.asyncDispose](),
  };
}
