import { createECDH, randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { expect, vi } from "vitest";
import type { PushPayload } from "../../shared/protocol/push.ts";
import type { Client } from "./api.ts";
import { checkVapid } from "./vapid.ts";

export interface Push {
  headers: IncomingHttpHeaders;
  /** The decrypted message, as a browser would hand it to the service worker. */
  text: string;
  payload: PushPayload;
  /** What the service answered. */
  status: number;
}

/** One subscription, and what has been sent to it. */
export class Device {
  /** Every attempt, accepted or not. */
  readonly pushes: Push[] = [];
  /** Script the service by adding to this: each push takes the first answer, or else 201. */
  readonly answers: { status: number; headers?: Record<string, string> }[] = [];
  readonly subscription;
  #serverKey: string;
  #keys = createECDH("prime256v1");

  constructor(endpoint: string, serverKey: string) {
    const p256dh = this.#keys.generateKeys("base64url");
    this.subscription = { endpoint, keys: { p256dh, auth: randomBytes(16).toString("base64url") } };
    this.#serverKey = serverKey;
  }

  /** Waits for an accepted push whose body matches. */
  received(body: RegExp) {
    return vi.waitFor(
      () => {
        const push = this.pushes.findLast(
          ({ status, payload }) => status === 201 && body.test(payload.notification.body),
        );
        if (push) return push;
        throw new Error(`No push matches ${body}:\n${this.pushes.map(({ text }) => text)}`);
      },
      { timeout: 30_000 },
    );
  }

  take(headers: IncomingHttpHeaders, body: Buffer) {
    const { endpoint, keys } = this.subscription;
    checkVapid(headers.authorization ?? "", this.#serverKey, new URL(endpoint).origin);
    expect(headers["content-encoding"]).toBe("aes128gcm");
    expect(headers.ttl).toMatch(/^\d+$/);
    expect(body.length).toBeLessThanOrEqual(4096);
    const secrets = { version: "aes128gcm", privateKey: this.#keys, authSecret: keys.auth };
    const text: string = ece.decrypt(body, secrets).toString();
    const answer = this.answers.shift() ?? { status: 201 };
    this.pushes.push({ headers, text, payload: JSON.parse(text), status: answer.status });
    return answer;
  }
}

/** A Web Push service on loopback. It decrypts with another library than the Worker's. */
export class PushService {
  origin = "";
  #devices = new Map<string, Device>();
  #faults: unknown[] = [];
  #http = createServer((request, response) => {
    const device = this.#devices.get(request.url ?? "");
    if (!device) return void response.writeHead(404).end();
    const answer = (body: Buffer) => {
      try {
        const { status, headers } = device.take(request.headers, body);
        response.writeHead(status, headers).end();
      } catch (fault) {
        this.#faults.push(fault);
        response.writeHead(400).end();
      }
    };
    // A server that is killed may leave a request unfinished.
    buffer(request).then(answer, () => response.destroy());
  });

  async start() {
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.origin = `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}`;
  }

  /** A subscription bound to a server's key, as `pushManager.subscribe` would give. */
  mint(serverKey: string) {
    const path = `/${randomUUID()}`;
    const device = new Device(this.origin + path, serverKey);
    this.#devices.set(path, device);
    return device;
  }

  async subscribe(client: Client) {
    const device = this.mint(await client.pushKey());
    await client.subscribe(device.subscription);
    return device;
  }

  /** Fails if any push was one that a real service or browser would have refused. */
  close() {
    this.#http.close().closeAllConnections();
    expect(this.#faults).toEqual([]);
  }
}
