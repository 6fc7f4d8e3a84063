import { createMemo, createSignal, type Element, onSettled, Show } from "solid-js";
import {
  dailyDeduction,
  dateOf,
  type Day,
  localDay,
} from "../../../shared/games/literature/puzzles/daily.ts";
import { LEVELS } from "../../../shared/games/literature/puzzles/deduction.ts";
import {
  afterAnswer,
  dayToShow,
  lengthOn,
  type Streak,
} from "../../../shared/games/literature/puzzles/streak.ts";
import { DAY } from "../../../shared/time.ts";
import { language } from "../../../shared/wording/language.ts";
import { Icon } from "../../ui/icon.tsx";
import { passOn } from "../../ui/sharing/pass-on.ts";
import { toast } from "../../ui/toast.tsx";
import * as m from "./deduction.messages.ts";
import { DeductionScreen } from "./deduction.tsx";
import { createKept } from "./kept.ts";

export function DailyPuzzle(): Element {
  const [streak, keep] = createKept("device:puzzle", ["day", "answer", "length", "best"]);
  const [today, setToday] = createSignal(localDay(new Date()));
  const day = createMemo(() => dayToShow(streak(), today()));
  const puzzle = createMemo(() => dailyDeduction(day()));
  const answered = (): Streak | null => (streak()?.day === day() ? streak() : null);

  // A page left open moves on when its reader comes back, and never under their eyes.
  onSettled(() => {
    const catchUp = (): void => void setToday(localDay(new Date()));
    document.addEventListener("visibilitychange", catchUp);
    return () => document.removeEventListener("visibilitychange", catchUp);
  });

  return (
    <DeductionScreen
      title={m.dailyTitle()}
      caption={dayInWords(day())}
      note={m.oneAnswer({ streak: lengthOn(streak(), day()) })}
      puzzle={puzzle()}
      answer={answered()?.answer ?? null}
      onAnswer={(seat) => keep(afterAnswer(streak(), day(), seat, puzzle().holder))}
    >
      <Show when={answered()}>{(kept) => <Result streak={kept()} level={puzzle().level} />}</Show>
    </DeductionScreen>
  );
}

function dayInWords(day: Day): string {
  const style = { weekday: "long", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return new Date(day * DAY).toLocaleDateString(language().locale, style);
}

function Result(props: { readonly streak: Streak; readonly level: number }): Element {
  const [byHand, setByHand] = createSignal<string | null>(null);

  /** It names no card and no player, not even a wrong one. */
  async function share(): Promise<void> {
    const { day, length } = props.streak;
    const facts = { date: dateOf(day), dots: "●".repeat(props.level).padEnd(LEVELS.length, "○") };
    const text = length > 0 ? m.sharedRight({ ...facts, streak: length }) : m.sharedWrong(facts);
    const link = `${location.origin}/puzzle`;
    const way = await passOn(text, link);
    if (way === "copied") toast(m.copied());
    setByHand(way === "failed" ? `${text} ${link}` : null);
  }

  return (
    <>
      <dl class="puzzle-figures">
        <div>
          <dt>{m.streak()}</dt>
          <dd>{props.streak.length}</dd>
        </div>
        <div>
          <dt>{m.best()}</dt>
          <dd>{props.streak.best}</dd>
        </div>
      </dl>
      <div class="button-row">
        <button type="button" class="button primary" onClick={share}>
          <Icon name="share" /> {m.share()}
        </button>
        <a class="button" href="/puzzle?practice">
          {m.practise()}
        </a>
      </div>
      <Show when={byHand()}>
        <div role="alert">
          <p class="problem">{m.copyByHand()}</p>
          <p>{byHand()}</p>
        </div>
      </Show>
      <p class="hint">{m.tomorrow()}</p>
    </>
  );
}
