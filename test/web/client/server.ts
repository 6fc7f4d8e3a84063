import { diff } from "../../../shared/protocol/patch.ts";
import type { Connection, SocketEvents } from "../../../web/client/platform.ts";

export const GAME = "aaaaaaaaaaaaaaa1";

interface Body {
  id: string;
  seen: number;
  text: string;
  language: string;
  chosen: boolean;
  from?: string;
  team: number;
}

const refusal = (code: string, message = code) => ({ error: { code, message } });

/** One game between Ana and Ben, in which it is Ana's move. It answers as the real routes do. */
export class FakeServer {
  /** Whom the device's cookie names. */
  player: string | null = "ana";
  owners = ["ana", "ben"];
  moves: string[] = [];
  language = { tag: "en", chosen: false };
  deadline: number | null = null;
  paused = false;
  talk = { chat: [], conventions: ["", ""], notes: "", muted: [] };
  /** `deaf` does what it is asked, but its answers are lost. `hung` never answers. */
  network: "up" | "down" | "deaf" | "hung" = "up";
  /** Whether the table runs a release whose socket brings no catch-up, talk or advice. */
  old = false;
  /** Statuses with which to answer the next moves. */
  failures: number[] = [];
  failurePage = "";
  readonly requests: { route: string; init: RequestInit; body: Body }[] = [];
  readonly sockets = new Set<{ path: string; events: SocketEvents; dead: boolean }>();

  sent(route: string) {
    return this.requests.filter((request) => request.route === route);
  }

  scene(player = this.player) {
    const seat = this.owners.indexOf(player ?? "");
    return {
      id: GAME,
      status: "playing",
      rev: this.moves.length,
      moveCount: this.moves.length,
      view: { last: this.moves.length - 1 },
      talkRev: 0,
      rematch: null,
      outcome: null,
      you: seat < 0 ? null : seat,
      waitingOn: [this.moves.length % 2],
      deadlines: [this.deadline],
      paused: this.paused,
      seats: this.owners.map((name) => ({ kind: "person", name, label: name, presence: "here" })),
    };
  }

  home() {
    const { you, waitingOn } = this.scene();
    const turn = you === waitingOn[0] ? { awaited: "move", turn: this.moves.length } : null;
    const game = { id: GAME, status: "playing", awaited: null, ...turn };
    const player = { id: this.player, name: this.player };
    return { player, games: you === null ? [] : [game], languageSetting: this.language };
  }

  private move({ id, seen }: Body) {
    if (this.moves.includes(id)) return null;
    if (seen !== this.moves.length) return refusal("stale", "The game has moved on.");
    this.moves.push(id);
    return null;
  }

  private visit(player: string | null, from: number) {
    const to = this.moves.length;
    const catchUp = from < to ? { from, to, changes: ["News."], firstLook: false } : null;
    return { ...this.scene(player), log: this.moves.map((_, n) => ({ n })), catchUp };
  }

  private answer(route: string, body: Body, player: string | null, shown: number): object {
    if (route === "GET table") return this.visit(player, shown);
    if (route === "POST me") this.player = "newcomer";
    if (!this.player) return refusal("not-signed-in");
    if (route.endsWith(" me")) return this.home();
    if (route === "PUT language") this.language = { tag: body.language, chosen: body.chosen };
    if (route === "GET advice") return { suggestion: "by request" };
    if (route === "POST moves") return this.move(body) ?? { ...this.scene(), log: [] };
    if (route === "POST notes" || route === "POST conventions") {
      const saved = route === "POST notes" ? this.talk.notes : this.talk.conventions[body.team];
      if ((body.from ?? saved) !== saved && body.text !== saved) return refusal("changed");
      if (route === "POST notes") this.talk.notes = body.text;
      else this.talk.conventions[body.team] = body.text;
    }
    return this.talk;
  }

  async fetch(path: string, init: RequestInit) {
    const route = `${init.method} ${path.split("?")[0].split("/").at(-1)?.replace(GAME, "table")}`;
    const body = JSON.parse(String(init.body ?? "{}"));
    this.requests.push({ route, init, body });
    if (this.network === "hung") await new Promise(() => undefined);
    if (this.network === "down") throw new TypeError("Failed to fetch");
    const failure = route === "POST moves" && this.failures.shift();
    const shown = Number(/shown=(\d+)/.exec(path)?.[1]);
    const answer = failure
      ? refusal("rate-limited")
      : this.answer(route, body, init.credentials === "omit" ? null : this.player, shown);
    if (this.network === "deaf") throw new TypeError("Failed to fetch");
    const status = failure || ("error" in answer ? (this.player ? 409 : 401) : 200);
    const text = (failure && this.failurePage) || JSON.stringify(answer);
    const headers = new Headers({ "Server-Time": String(Date.now()) });
    // A real body is read in a later task, which fake timers do not wait for.
    return { ok: status === 200, status, headers, text: async () => text } as Response;
  }

  /** A move made elsewhere, which reaches the table's sockets as an update. */
  moveElsewhere() {
    const before = this.scene();
    const log = [{ n: this.moves.push("elsewhere") - 1 }];
    const update = JSON.stringify({ type: "update", patch: diff(before, this.scene()), log });
    for (const { path, events } of this.sockets) if (path.includes(GAME)) events.onText(update);
  }

  connect(path: string, events: SocketEvents): Connection {
    const socket = { path, events, dead: false };
    const works = () => this.sockets.has(socket) && !socket.dead && this.network === "up";
    const say = (text: string) => queueMicrotask(() => works() && events.onText(text));
    const greet = () => say(JSON.stringify({ type: "snapshot", scene: this.scene(), log: [] }));
    const shown = /shown=(\d+)/.exec(path)?.[1];
    const { log, catchUp, ...scene } = this.visit(this.player, Number(shown));
    const opening = { type: "snapshot", scene, log, catchUp, talk: this.talk };
    this.sockets.add(socket);
    queueMicrotask(() => works() && events.onOpen());
    if (this.network === "down") queueMicrotask(() => events.onClose(1006));
    if (shown && !this.old) say(JSON.stringify(opening));
    else if (path.includes(GAME)) greet();
    return {
      close: () => void this.sockets.delete(socket),
      send: (text) => {
        if (text === "ping") say("pong");
        else if (JSON.parse(text).type === "advice" && !this.old)
          say(JSON.stringify({ ...JSON.parse(text), advice: { suggestion: "by socket" } }));
        else if (works() && JSON.parse(text).type === "move") {
          const { id } = JSON.parse(text);
          const refused = this.move(JSON.parse(text));
          const saved = { type: "update", patch: [], log: [], saved: id };
          greet();
          say(JSON.stringify(refused ? { type: "refused", id, ...refused } : saved));
        }
        return true;
      },
    };
  }
}
