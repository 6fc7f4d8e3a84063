import { expect, test } from "vitest";
import { isInApp, ownBrowserAddress } from "../../web/features/shell/in-app.ts";

const IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15";
const ANDROID = "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 Chrome/130.0 Safari/537.36";
const DESKTOP = "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0";

test.each([
  [`${IPHONE} Version/18.0 Mobile/15E148 Safari/604.1`, false],
  [`${IPHONE} CriOS/130.0 Mobile/15E148 Safari/604.1`, false],
  [ANDROID, false],
  [DESKTOP, false],
  [`${IPHONE} Mobile/15E148`, true],
  [`${IPHONE} Mobile/15E148 Safari/604.1 Line/14.0.0`, true],
  [`${ANDROID} [FB_IAB/FB4A;FBAV/480.0;]`, true],
  [ANDROID.replace("K)", "K; wv)"), true],
])("%s is inside another app: %s", (userAgent, inside) => {
  expect(isInApp(userAgent, false)).toBe(inside);
});

test("the installed app on iOS is not taken for a chat app", () => {
  expect(isInApp(`${IPHONE} Mobile/15E148`, true)).toBe(false);
});

test.each([
  [IPHONE, "x-safari-https://longline.test/g/abc#seat=key"],
  [ANDROID, "intent://longline.test/g/abc#seat=key#Intent;scheme=https;end"],
  [DESKTOP, null],
])("the way out of %s keeps a seat's key", (userAgent, address) => {
  expect(ownBrowserAddress("https://longline.test/g/abc#seat=key", userAgent)).toBe(address);
});
