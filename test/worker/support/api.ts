import { exports } from "cloudflare:workers";
import { expect } from "vitest";
import { patched } from "../../../shared/protocol/patch.ts";

export const SITE = "https://longline.test";

export async function call(method, path, { token, body, headers } = {}) {
  const response = await exports.default.fetch(SITE + path, {
    method,
    redirect: "manual",
    headers: { ...(token && { Authorization: `Bearer ${token}` }), ...headers },
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const json = isJson ? JSON.parse(text) : null;
  return {
    status: response.status,
    headers: response.headers,
    text,
    json,
    code: json?.error?.code,
  };
}

/** Someone using the API, or a stranger if there is no token. */
export function client(token, player = {}) {
  const send = (method) => (path, body) => call(method, path, { token, body });
  const self = {
    ...player,
    token,
    get: send("GET"),
    post: send("POST"),
    put: send("PUT"),
    patch: send("PATCH"),
    delete: send("DELETE"),
    see: async (id, query = "") => (await self.get(`/api/games/${id}${query}`)).json,
    games: async () => (await self.get("/api/me")).json.games,
    act: (id, action, body) => self.post(`/api/games/${id}/${action}`, body),
    /** Sends a move, by default on the position as it stands. */
    async send(id, move, extra = {}) {
      const seen = extra.seen ?? (await self.see(id)).moveCount;
      return self.act(id, "moves", { id: crypto.randomUUID(), move, seen, ...extra });
    },
    async play(id, move, extra) {
      const answer = await self.send(id, move, extra);
      expect(answer.status, answer.text).toBe(200);
      return answer.json;
    },
    watch: (id, query = "") => connect(`/api/games/${id}/live${query}`, token),
  };
  return self;
}

export const stranger = client(undefined);

export async function signUp(name) {
  const { json } = await call("POST", "/api/me", { body: { name } });
  return client(json.token, json.player);
}

/** A socket that keeps its scene current as a page does. */
export async function connect(path, token, { greeted = true } = {}) {
  const headers = { Upgrade: "websocket", ...(token && { Authorization: `Bearer ${token}` }) };
  const { webSocket, status } = await exports.default.fetch(SITE + path, { headers });
  if (!webSocket) return { status };
  let heard = () => {};
  const line = {
    status,
    texts: [],
    messages: [],
    scene: null,
    closed: null,
    send: (message) =>
      webSocket.send(typeof message === "string" ? message : JSON.stringify(message)),
    async until(test) {
      while (!test()) await new Promise((resolve) => (heard = resolve));
    },
    async ask(message) {
      const before = line.messages.length;
      line.send(message);
      await line.until(() => line.messages.length > before);
      return line.messages[before];
    },
    /** Resolves once the object has handled all that was sent, and all that it sent has come. */
    async flush() {
      const before = line.messages.length;
      line.send("?");
      await line.until(() => line.messages.length > before && line.messages.at(-1).id === null);
      line.messages.pop();
      line.texts.pop();
    },
    async close() {
      webSocket.close(1000);
      await line.until(() => line.closed);
    },
  };
  webSocket.addEventListener("message", ({ data }) => {
    const message = data === "pong" ? data : JSON.parse(data);
    line.texts.push(data);
    line.messages.push(message);
    if (message.type === "snapshot") line.scene = message.scene;
    if (message.type === "update") line.scene = patched(line.scene, message.patch);
    heard();
  });
  webSocket.addEventListener("close", ({ code }) => {
    line.closed = code;
    heard();
  });
  webSocket.accept();
  if (greeted) await line.until(() => line.messages.length > 0);
  return line;
}

/** Signs in, as `guest` if this device has one, and gives the answer with the device's client. */
export async function signIn(way, body, guest = stranger) {
  const answer = await guest.post(`/api/sign-in/${way}`, body);
  return { ...answer, device: client(answer.json.token, answer.json.player) };
}

/** Another device of a person's. */
export async function paired(person, guest, merge) {
  const { code } = (await person.post("/api/me/pairing")).json;
  return (await signIn("code", { code, merge }, guest)).device;
}
