import { vi } from "vitest";

export interface Point {
  x: number;
  y: number;
}

/** What a browser's own protocol must supply. Playwright drives only its own builds of these two. */
export interface Driver {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. Its arguments and result must survive JSON. */
  evaluate<Args extends unknown[], Value>(
    script: (...args: Args) => Value,
    ...args: Args
  ): Promise<Awaited<Value>>;
  click(point: Point): Promise<unknown>;
  type(text: string): Promise<unknown>;
  /** A PNG, in base64. */
  screenshot(): Promise<string>;
  close(): Promise<unknown>;
}

/** Runs in the page: the rendered matches' labels, and where a pointer can reach the one at `aim`. */
function survey(selector: string, pattern: string, aim: number | null) {
  const labelOf = (one: HTMLElement) =>
    one instanceof HTMLInputElement && one.readOnly
      ? one.value
      : (one.getAttribute("aria-label") ?? one.innerText).trim();
  const found = [...document.querySelectorAll<HTMLElement>(selector)].filter(
    (one) => one.checkVisibility() && new RegExp(pattern).test(labelOf(one)),
  );
  const labels = found.map(labelOf);
  const target = aim === null ? undefined : found[aim];
  if (!target || target.matches(":disabled, [aria-disabled=true]")) return { labels, point: null };
  target.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  const moving = document.getAnimations().some(({ effect, playState }) => {
    return playState === "running" && (effect as KeyframeEffect).target?.contains(target);
  });
  const reachable = !moving && target.contains(document.elementFromPoint(x, y));
  return { labels, point: reachable ? { x, y } : null };
}

/** A page in any engine. Elements are found by a selector and by their label, or else their text. */
export class Tab {
  readonly engine: string;
  readonly driver: Driver;

  constructor(engine: string, driver: Driver) {
    this.engine = engine;
    this.driver = driver;
  }

  /** The labels of the matches, as the page is now. */
  async labels(selector: string, label = /(?:)/) {
    return (await this.driver.evaluate(survey, selector, label.source, null)).labels;
  }

  /** Waits for a match, and gives its label. */
  read(selector: string, label = /(?:)/) {
    return this.#until(`${selector} ${label}`, async () => (await this.labels(selector, label))[0]);
  }

  /** Clicks with the pointer, once the match is enabled, at rest and covered by nothing. */
  async click(selector: string, label = /(?:)/, index = 0) {
    const aim = async () =>
      (await this.driver.evaluate(survey, selector, label.source, index)).point;
    await this.driver.click(await this.#until(`${selector} ${label} to click`, aim));
  }

  async fill(selector: string, text: string) {
    await this.click(selector);
    await this.driver.type(text);
  }

  /** Waits for the animations that have an end. */
  async settle() {
    const atRest = () =>
      document.getAnimations().every(({ effect, playState }) => {
        return playState !== "running" || effect?.getComputedTiming().endTime === Infinity;
      });
    await this.#until("end to its animations", () => this.driver.evaluate(atRest));
  }

  /** Whether the page is wider than its window. */
  overflows() {
    return this.driver.evaluate(
      () => document.documentElement.scrollWidth > document.documentElement.clientWidth,
    );
  }

  async #until<Value>(wanted: string, look: () => Promise<Value>) {
    try {
      return await vi.waitUntil(look, { interval: 20, timeout: 20_000 });
    } catch (cause) {
      const text = await this.driver.evaluate(() => document.body.innerText);
      throw new Error(`${this.engine} has no ${wanted}. The page says:\n${text}`, { cause });
    }
  }
}
