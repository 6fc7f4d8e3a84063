import type { Scene, TalkView } from "../../../shared/protocol/snapshot.ts";
import type { Result } from "../../../shared/refusal.ts";
import { type Api, isText, type TalkActions } from "../api.ts";
import type { Draft, Drafts, TextKind } from "../drafts.ts";
import { isPassing } from "../http.ts";
import { createState, createTimer, type Scope } from "../scope.ts";

/** Notes, or one team's conventions. Every keystroke is kept on the device until the server has it. */
export interface SharedText {
  /** The server's text. In a conflict, it is the other person's or device's. */
  saved(): string;
  /** `null` if nothing is unsaved. Conventions begun for another team are not shown. */
  draft(): ReturnType<Drafts["read"]>;
  /** Notes then save themselves; conventions wait for `save`. */
  write(text: string): void;
  /** In a conflict, this keeps the draft and replaces `saved()`. */
  save(): void;
  /** In a conflict, this keeps `saved()`. */
  discard(): void;
}

export interface Talk {
  /** `null` until it is fetched, and always for a spectator. */
  view(): TalkView | null;
  /** How many of the others' lines this device has not shown. */
  unread(): number;
  markRead(upTo: number): void;
  /** For chat and muting. Texts go through the two below. */
  send<A extends keyof TalkActions>(action: A, json: TalkActions[A]): Promise<Result<TalkView>>;
  readonly notes: SharedText;
  conventions(team: number): SharedText;
}

interface TalkFollower extends Talk {
  follow(scene: Scene): void;
  /** Takes the talk that a socket's first greeting brought, or fetches it. Nothing is fetched before. */
  begin(greeted?: TalkView): void;
}

export function createTalk(
  scope: Scope,
  { api, drafts }: { readonly api: Api; readonly drafts: Drafts },
  id: string,
): TalkFollower {
  const view = createState<TalkView | null>(null);
  const read = createState(Number(scope.items.get(`read:${id}`) ?? -1));
  const timer = createTimer(scope);
  let scene: Scene | undefined;
  let begun = false;
  let queue: Promise<unknown> = Promise.resolve();

  /** One request at a time, so that an older answer never replaces a newer one. */
  function inTurn(
    request: () => Promise<Result<TalkView>>,
    keepChat = false,
  ): Promise<Result<TalkView>> {
    const answered = queue.then(request).then((result) => {
      const chat = keepChat && view.latest()?.chat;
      if (result.ok) view.set(chat ? { ...result.value, chat } : result.value);
      return result;
    });
    queue = answered;
    return answered;
  }

  async function refetch(): Promise<void> {
    if (!scene || scene.you === null) return;
    const result = await inTurn(() => api.getTalk(id));
    if (!result.ok && isPassing(result)) timer.retry(refetch);
    else timer.clear();
  }

  function sharedText(kind: TextKind, team?: number): SharedText {
    const textIn = (talk: TalkView | null): string =>
      (team === undefined ? talk?.notes : talk?.conventions[team]) ?? "";
    const isOurs = (draft: Draft | null): draft is Draft =>
      draft !== null && (draft.team ?? team) === team;
    return {
      saved: () => textIn(view.read()),
      draft() {
        const draft = drafts.read(kind, id);
        return isOurs(draft) ? draft : null;
      },
      write: (text) =>
        drafts.change(kind, id, (draft) => {
          const state = kind === "notes" ? "sending" : "editing";
          if (!isOurs(draft)) return { text, state, team, from: textIn(view.latest()) };
          return { ...draft, text, team, state: draft.state === "conflict" ? "conflict" : state };
        }),
      save: () =>
        drafts.change(kind, id, (draft) => {
          if (!isOurs(draft)) return draft;
          const from = draft.state === "conflict" ? textIn(view.latest()) : draft.from;
          return { ...draft, from, team, state: "sending" };
        }),
      discard: () => drafts.change(kind, id, () => null),
    };
  }

  // Notes written on another device do not raise the revision.
  scope.on("wake", refetch);
  return {
    view: view.read,
    unread: () =>
      view.read()?.chat.filter(({ n, seat }) => n > read.read() && seat !== scene?.you).length ?? 0,
    markRead(upTo) {
      if (!scope.ended()) scope.items.set(`read:${id}`, String(upTo));
      read.set(upTo);
    },
    async send(action, json) {
      const result = await inTurn(() => api.postTalk(id, action, json), isText(action));
      // A conflict is shown beside the text that won.
      if (!result.ok && result.code === "changed") await refetch();
      return result;
    },
    notes: sharedText("notes"),
    conventions: (team) => sharedText("conventions", team),
    follow(next) {
      const isNews = next.you !== scene?.you || next.talkRev !== scene.talkRev;
      scene = next;
      if (isNews && begun) void refetch();
    },
    begin(greeted) {
      if (begun) return;
      begun = true;
      // An answer that came first may be newer than the greeting, or older.
      if (greeted && !view.latest()) view.set(greeted);
      else void refetch();
    },
  };
}
