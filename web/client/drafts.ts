import type { TalkView } from "../../shared/protocol/snapshot.ts";
import type { Result } from "../../shared/refusal.ts";
import type { TalkActions } from "./api.ts";
import { isPassing, NOT_SIGNED_IN } from "./http.ts";
import { createState, createTimer, type Scope } from "./scope.ts";

const PAUSE_MS = 800;

export type TextKind = "notes" | "conventions";

/** Notes or conventions as this device has them, until the server does. */
export interface Draft {
  readonly text: string;
  /**
   * - `editing`: not to be sent until the player says so.
   * - `sending`: will be sent, now or later, even if its page is closed.
   * - `conflict`: the saved text changed after this began, and the player must choose.
   */
  readonly state: "editing" | "sending" | "conflict";
  /** The saved text that it began from. If that is unknown it is empty, so that no text is lost. */
  readonly from: string;
  /** The team that conventions were written for. */
  readonly team?: number;
  /** Text that may have been saved. It goes again first, or it could pass for someone else's. */
  readonly unanswered?: string;
}

export interface Drafts {
  /** With why it was not saved at the last try, or `""`. */
  read(kind: TextKind, table: string): (Draft & { readonly problem: string }) | null;
  /** Changes or, with `null`, discards a draft. One that is `sending` goes after a pause in typing. */
  change(kind: TextKind, table: string, change: (draft: Draft | null) => Draft | null): void;
  flush(): Promise<void>;
}

export function createDrafts(
  scope: Scope,
  post: (table: string, kind: TextKind, json: TalkActions[TextKind]) => Promise<Result<TalkView>>,
  onRefused: (table: string) => void,
): Drafts {
  const { items } = scope;
  const timer = createTimer(scope);
  const changes = createState({});
  /** The drafts that the browser would not store. */
  const unstored = new Map<string, Draft>();
  const problems = new Map<string, string>();
  const posting = new Set<string>();

  /** An item is the bare text, with the rest beside it; that may be missing. */
  function load(key: string): Draft | null {
    const text = items.get(key);
    const state = key.startsWith("notes:") ? "sending" : "editing";
    const stored = text !== null && {
      state,
      from: "",
      ...JSON.parse(items.get(`about-${key}`) ?? "{}"),
      text,
    };
    return unstored.get(key) ?? (stored || null);
  }

  function store(key: string, draft: Draft | null): void {
    if (scope.ended()) return;
    items.set(key, draft && draft.text);
    items.set(`about-${key}`, draft && JSON.stringify({ ...draft, text: undefined }));
    if (draft && items.get(key) !== draft.text) unstored.set(key, draft);
    else unstored.delete(key);
    if (!draft) problems.delete(key);
    changes.set({});
  }

  async function send(key: string): Promise<void> {
    const [kind, table] = key.split(":");
    if (kind !== "notes" && kind !== "conventions") return;
    const draft = load(key);
    if (draft?.state !== "sending" || posting.has(key) || scope.ended()) return;
    const { from, team, unanswered: text = draft.text } = draft;
    store(key, { ...draft, unanswered: text });
    posting.add(key);
    const result = await post(table, kind, { text, from, team });
    posting.delete(key);
    const now = load(key);
    if (!now || scope.ended()) return;
    // Another tab has taken the draft further, so this answer is old.
    if (now.from !== from) return send(key);
    problems.set(key, result.ok ? "" : result.message);
    if (!result.ok && (isPassing(result) || result.code === NOT_SIGNED_IN)) {
      changes.set({});
      return timer.retry(flush);
    }
    const answered = { ...now, unanswered: undefined };
    if (result.ok) {
      const { notes, conventions } = result.value;
      const saved = kind === "notes" ? notes : (conventions[team ?? -1] ?? "");
      store(key, now.text === text ? null : { ...answered, from: saved });
    } else if (now.text === text) {
      store(key, { ...answered, state: result.code === "changed" ? "conflict" : "editing" });
      onRefused(table);
    } else store(key, answered);
    await send(key);
  }

  async function flush(): Promise<void> {
    await Promise.all([...items.keys(), ...unstored.keys()].map(send));
  }

  scope.on("visibility", flush);
  scope.on("storage", () => changes.set({}));
  return {
    read(kind, table) {
      changes.read();
      const draft = load(`${kind}:${table}`);
      return draft && { ...draft, problem: problems.get(`${kind}:${table}`) ?? "" };
    },
    change(kind, table, change) {
      store(`${kind}:${table}`, change(load(`${kind}:${table}`)));
      timer.clear();
      timer.set(kind === "notes" ? PAUSE_MS : 0, flush);
    },
    flush,
  };
}
