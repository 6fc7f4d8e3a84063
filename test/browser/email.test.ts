import { afterAll, expect, test } from "vitest";
import { expectAccessible } from "../support/axe.ts";
import { PHONE, useBrowser } from "../support/browser.ts";
import { MailService } from "../support/mail-service.ts";
import { useOwnSite } from "../support/site.ts";

const mail = new MailService({ authOptional: true, disabledCommands: ["STARTTLS"] });
await mail.start();
afterAll(() => mail.close());
const { server } = useOwnSite({
  SMTP_URL: `smtp://127.0.0.1:${mail.port}`,
  MAIL_FROM: "games@example.org",
});
const { signedIn, newPerson } = useBrowser(server);
const ADDRESS = "ana@example.org";

test("a browser without push is offered mail, whose links confirm and sign in only on a tap", async () => {
  const { page, api } = await signedIn("Ana", PHONE);
  await page.addInitScript(() => {
    delete window.PushManager;
    Object.defineProperty(navigator, "standalone", { value: false });
  });
  const { id } = await api.create();
  await page.goto(`/g/${id}`);
  await page.getByRole("link", { name: "Get turns by email" }).click();
  const section = page.getByRole("region", { name: "Email" });
  await section.getByLabel("Email address").fill(ADDRESS);
  await page.keyboard.press("Enter");
  await section.getByText(`Open the link that went to ${ADDRESS}`).waitFor();

  const other = await newPerson(PHONE);
  await other.goto((await mail.next(ADDRESS)).link);
  const confirm = other.getByRole("button", { name: "Confirm this address" });
  await confirm.waitFor();
  expect((await api.call("GET", "/api/me/account")).email.address).toBeNull();
  await confirm.click();
  await other.getByText(`${ADDRESS} is confirmed`).waitFor();

  await page.reload();
  await section.getByText("Daily").click();
  await section.getByText(`Once a day, to ${ADDRESS}`).waitFor();
  await section.getByText("Change the address").click();
  await expectAccessible(page);

  await other.goto(`/sign-in?next=/g/${id}`);
  await other.getByLabel("Email address").fill(ADDRESS);
  await other.keyboard.press("Enter");
  await other.getByText("a link is on its way").waitFor();
  const { link } = await mail.next(ADDRESS);
  await page.goto(link);
  await page.getByRole("button", { name: "Sign in on this device" }).waitFor();
  expect(await page.getByText("Its games move").count(), "at Ana's own link").toBe(0);
  await other.goto("about:blank");
  await other.goto(link);
  await other.getByRole("button", { name: "Sign in on this device" }).click();
  await other.waitForURL(`/g/${id}`);
  expect((await (await other.request.get("/api/me")).json()).player.name).toBe("Ana");
});
