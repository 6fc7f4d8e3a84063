import { expect, onTestFinished, test, vi } from "vitest";
import { when } from "../../web/ui/when.ts";

test("English on a device that is set to another language has English dates", () => {
  vi.stubGlobal("navigator", { language: "ar-EG" });
  onTestFinished(() => void vi.unstubAllGlobals());
  expect(when(Date.parse("2030-01-23T18:30"), Date.parse("2030-01-01T12:00"))).toBe("23 Jan 18:30");
});
