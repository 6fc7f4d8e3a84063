import { afterEach, expect, test, vi } from "vitest";
import { announce, openPage, resubscribe } from "../../web/service-worker/notifications.ts";

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** A service worker's surroundings in Safari, which keeps every notification whatever its tag. */
function safari(windows = []) {
  const shown = new Set<{ tag: string; body: string }>();
  const showNotification = async (_, { tag, body }) => {
    const one = { tag, body, close: () => shown.delete(one) };
    shown.add(one);
  };
  const registration = { showNotification, getNotifications: async () => [...shown] };
  const clients = { matchAll: async () => windows, openWindow: vi.fn() };
  vi.stubGlobal("self", { registration, clients, navigator: {} });
  vi.stubGlobal("Notification", Object);
  return { registration, clients, bodies: () => [...shown].map(({ body }) => body) };
}

const pushOf = (tag, body) => ({
  data: { json: () => ({ notification: { title: "Fish", tag, body } }) },
});

test("in Safari, newer news of a game closes the older, whoever shows it", async () => {
  const { bodies } = safari();
  await announce(pushOf("a", "first"));
  await announce(pushOf("b", "another game"));
  await announce(pushOf("a", "second"));
  expect(bodies()).toEqual(["another game", "second"]);
  await announce({ data: null, notification: { tag: "a" } });
  expect(bodies()).toEqual(["another game"]);
});

test("a tap loads its game in a window that does not answer, or else in a new one", async () => {
  vi.useFakeTimers();
  const silent = { focus: vi.fn(), postMessage: vi.fn(), navigate: vi.fn(async () => ({})) };
  const { clients } = safari([silent]);
  const tap = () =>
    Promise.all([openPage("https://other.test/g/a"), vi.advanceTimersByTimeAsync(2000)]);
  await tap();
  expect([silent.navigate.mock.calls, clients.openWindow.mock.calls]).toEqual([[["/g/a"]], []]);
  silent.navigate.mockRejectedValue(new TypeError("not controlled"));
  await tap();
  expect(clients.openWindow.mock.calls).toEqual([["/g/a"]]);
});

test("a subscription that the browser has ended is replaced, and the server is given the new one", async () => {
  const subscription = { endpoint: "https://push.test/new", keys: { p256dh: "p", auth: "a" } };
  const subscribe = vi.fn(async () => ({ toJSON: () => subscription }));
  Object.assign(safari().registration, {
    pushManager: { getSubscription: async () => null, subscribe },
  });
  const fetch = vi.fn(async () => Response.json({ publicKey: "AQID" }));
  vi.stubGlobal("fetch", fetch);
  await resubscribe();
  expect(subscribe.mock.calls).toMatchObject([[{ applicationServerKey: Uint8Array.of(1, 2, 3) }]]);
  expect(fetch.mock.lastCall).toMatchObject([
    "/api/me/push",
    { method: "PUT", body: JSON.stringify(subscription) },
  ]);
});
