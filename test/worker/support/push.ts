import { afterEach, beforeEach, expect, vi } from "vitest";

const { subtle } = crypto;
const utf8 = (text) => new TextEncoder().encode(text);
const base64url = (bytes) => bytes.toBase64({ alphabet: "base64url", omitPadding: true });

async function hkdf(secret, salt, info, bytes) {
  const key = await subtle.importKey("raw", secret, "HKDF", false, ["deriveBits"]);
  return subtle.deriveBits({ name: "HKDF", hash: "SHA-256", salt, info }, key, bytes * 8);
}

/** RFC 8291, from the browser's side. */
async function decrypt(body, { privateKey, point, auth }) {
  const [salt, theirs, sealed] = [body.slice(0, 16), body.slice(21, 86), body.slice(86)];
  const sender = await subtle.importKey(
    "raw",
    theirs,
    { name: "ECDH", namedCurve: "P-256" },
    false,
    [],
  );
  const shared = await subtle.deriveBits({ name: "ECDH", public: sender }, privateKey, 256);
  const secret = await hkdf(
    shared,
    auth,
    new Uint8Array([...utf8("WebPush: info\0"), ...point, ...theirs]),
    32,
  );
  const bits = await hkdf(secret, salt, utf8("Content-Encoding: aes128gcm\0"), 16);
  const iv = await hkdf(secret, salt, utf8("Content-Encoding: nonce\0"), 12);
  const key = await subtle.importKey("raw", bits, "AES-GCM", false, ["decrypt"]);
  const plain = await subtle.decrypt({ name: "AES-GCM", iv }, key, sealed);
  return JSON.parse(new TextDecoder().decode(plain.slice(0, -1)));
}

/** Stands in for every outside service, by intercepting the Worker's requests. */
export function usePushService() {
  const receivers = new Map();
  beforeEach(() => {
    vi.spyOn(globalThis, "fetch").mockImplementation(async (url, init) => {
      const request = new Request(url, init);
      const receiver = receivers.get(request.url);
      const body = new Uint8Array(await request.arrayBuffer());
      receiver.tries.push({ at: Date.now(), redirect: request.redirect });
      const response = await receiver.answer();
      if (response.ok)
        receiver.received.push({ ...(await receiver.read(body)), headers: request.headers });
      return response;
    });
  });
  afterEach(() => void vi.restoreAllMocks());

  function listen(url, read) {
    const receiver = {
      url,
      read,
      tries: [],
      received: [],
      answer: () => new Response(null, { status: 201 }),
      /** The texts that have come since the last call. */
      take: () => receiver.received.splice(0).map(({ notification }) => notification.body),
    };
    receivers.set(url, receiver);
    return receiver;
  }

  async function newDevice(origin = "https://push.test") {
    const { privateKey, publicKey } = await subtle.generateKey(
      { name: "ECDH", namedCurve: "P-256" },
      true,
      ["deriveBits"],
    );
    const point = new Uint8Array(await subtle.exportKey("raw", publicKey));
    const auth = crypto.getRandomValues(new Uint8Array(16));
    const device = listen(`${origin}/${crypto.randomUUID()}`, (body) =>
      decrypt(body, { privateKey, point, auth }),
    );
    device.subscription = {
      endpoint: device.url,
      keys: { p256dh: base64url(point), auth: base64url(auth) },
    };
    return device;
  }

  async function subscribe(person, origin) {
    const device = await newDevice(origin);
    expect((await person.put("/api/me/push", device.subscription)).status).toBe(204);
    return device;
  }

  return { listen, newDevice, subscribe };
}
