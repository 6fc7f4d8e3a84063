import * as m from "../messages.ts";

/** The first match counts, since each browser also claims to be those below it. */
const BROWSERS: readonly (readonly [RegExp, string])[] = [
  [/Edg(e|A|iOS)?\//, "Edge"],
  [/OPR\//, "Opera"],
  [/SamsungBrowser\//, "Samsung Internet"],
  [/Firefox\/|FxiOS\//, "Firefox"],
  [/Chrome\/|CriOS\//, "Chrome"],
  [/Safari\//, "Safari"],
  [/Mozilla\//, "other"],
];

const SYSTEMS: readonly (readonly [RegExp, string])[] = [
  [/iPhone/, "iPhone"],
  [/iPad/, "iPad"],
  [/Android/, "Android"],
  [/Windows/, "Windows"],
  [/Macintosh/, "Mac"],
  [/CrOS/, "Chromebook"],
  [/Linux/, "Linux"],
];

/** What a player tells their devices apart by. The header itself is not kept. */
export interface Platform {
  readonly browser: string | null;
  readonly system: string | null;
}

export function platformOf(userAgent = ""): Platform {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (names) => names.find(([pattern]) => pattern.test(userAgent))?.[1] ?? null,
  );
  return { browser, system };
}

export function labelled({ browser, system }: Platform): Platform & { label: string } {
  const kind = browser === null ? "program" : browser === "other" ? "unknown" : "named";
  const label = system
    ? m.deviceOn({ kind, browser: browser ?? "", system })
    : m.device({ kind, browser: browser ?? "" });
  return { label, browser, system };
}
