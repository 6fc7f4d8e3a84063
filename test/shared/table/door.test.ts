import { describe, expect, test } from "vitest";
import { seatedTable } from "../../../scripts/simulate/virtual-table.ts";
import { LIMITS } from "../../../shared/limits.ts";
import type { NewGame, TermsChange } from "../../../shared/protocol/requests.ts";
import { seededRandom } from "../../../shared/random.ts";
import { type Action, perform } from "../../../shared/table/actions.ts";
import { type Command, logOf } from "../../../shared/table/draft.ts";
import { rematchOf } from "../../../shared/table/lobby/rematch.ts";
import { editTerms } from "../../../shared/table/lobby/terms.ts";
import { worded } from "../../../shared/table/notifications/words.ts";
import { erasePlayer, mergePlayer, updateProfile } from "../../../shared/table/people/profiles.ts";
import { NO_TALK } from "../../../shared/table/people/talk.ts";
import type { Profile } from "../../../shared/table/state.ts";
import { NO_REST } from "../../../shared/table/time/rest.ts";
import { transact } from "../../../shared/table/transaction.ts";
import { sceneOf } from "../../../shared/table/views/snapshot.ts";
import { DAY, SECOND } from "../../../shared/time.ts";
import { game } from "../games/literature/positions.ts";

const READY = LIMITS.readySeconds * SECOND;

function profile(id: string, name = id): Profile {
  return { id, rev: 0, name, rest: NO_REST, reachable: true, signedOut: [] };
}

/** A table that the players "0" to "3" have filled in that order. "0" is its host. */
function fullTable(terms: Partial<NewGame>) {
  const request = { game: game.id, seats: 4, secondsPerMove: 60, autoStart: true, ...terms };
  const at = seatedTable(game, request, NO_REST, seededRandom(1), 0);
  const around = () => ({ game, now: at.now, log: logOf(at.moves), readTalk: () => NO_TALK });
  /** Gives the code of a refusal. */
  function run(command: Command) {
    const change = transact(
      at.table,
      { ...around(), random: seededRandom(2), botPace: 1 },
      command,
    );
    if (!change.ok) return change.code;
    at.table = change.value.table;
    return undefined;
  }
  const act = (by: string, action: Action) => run((draft) => perform(draft, by, action));
  return {
    at,
    run,
    act,
    see: (player: string | null = null) => sceneOf(at.table, game, player),
    join: (id: string) => act(id, { type: "join", profile: profile(id) }),
    ready: (id: string, round?: number) => act(id, { type: "ready", ready: true, round }),
    ask: (id: string) => act(id, { type: "ask-seat" }),
    /** Empties the outbox, and gives what it would have told each player. */
    told() {
      const words = Object.entries(at.table.outbox).flatMap(([id, { notices }]) =>
        worded(at.table, around(), id, notices).map(({ notice }) => `${id} ${notice.kind}`),
      );
      at.table = { ...at.table, outbox: {} };
      return words;
    },
  };
}

function edit(change: TermsChange): Command {
  return (draft) => editTerms(draft, "0", { ...change, from: 0 });
}

describe("a ready check", () => {
  const checked = (terms: Partial<NewGame> = {}) => fullTable({ readyCheck: true, ...terms });

  test.each([{}, { readyCheck: true, secondsPerMove: DAY / SECOND }])(
    "is not run for %o",
    (terms) => {
      expect(fullTable(terms).see().status).toBe("playing");
    },
  );

  test("calls all but the last to join, and the clock starts with the last answer", () => {
    const { at, see, ready, told } = checked();
    expect(told()).toEqual(["0 ready", "1 ready", "2 ready"]);
    at.advanceTo(READY - 1);
    for (const id of ["0", "1"]) ready(id);
    expect([see().status, see().ready?.seats, told()]).toEqual(["open", [0, 1, 3], []]);
    ready("2");
    expect([see().ready, see().deadlines]).toEqual([undefined, [at.now + 60 * SECOND]]);
  });

  test.each(["rings", "is late"])("goes stale when the alarm %s, and calls again", (alarm) => {
    const { at, see, ready, told } = checked();
    told();
    if (alarm === "rings") at.advanceTo(READY);
    at.now = READY;
    expect(see().ready?.seats).toEqual(alarm === "rings" ? [] : [3]);
    for (const id of ["0", "1", "2"]) ready(id);
    expect([see().ready?.seats, told()]).toEqual([[0, 1, 2], ["3 ready"]]);
  });

  test("cannot be used to pester", () => {
    const { act, see, ready, told } = checked();
    told();
    ready("0");
    act("3", { type: "ready", ready: false });
    expect([see().ready?.seats, told()]).toEqual([[0], []]);
  });

  test.each<[string, Command]>([
    ["seats", (draft) => perform(draft, "0", { type: "swap", from: 1, to: 2 })],
    ["pace", edit({ secondsPerMove: 30 })],
    ["bank", edit({ bankSeconds: 300 })],
    ["rules", edit({ options: game.presets[1].options })],
  ])("begins again after a change of %s, and refuses an answer to the last", (_, change) => {
    const { run, see, ready } = checked();
    const round = see().ready?.round;
    run(change);
    expect([see().ready?.seats, ready("1", round)]).toEqual([[], "stale-answer"]);
    expect(ready("1", see().ready?.round)).toBeUndefined();
  });

  test("outlasts a new name, and ends if the pace becomes slow", () => {
    const [named, slowed] = [checked(), checked()];
    named.run(edit({ name: "Friday" }));
    slowed.run(edit({ secondsPerMove: DAY / SECOND }));
    expect([named.see().ready?.seats, slowed.see().ready]).toEqual([[3], undefined]);
  });

  test("takes no answer from a spectator, or while a seat is free", () => {
    const { act, ready } = checked();
    expect(ready("eve")).toBe("not-seated");
    act("3", { type: "leave" });
    expect(ready("0")).toBe("no-ready-check");
  });

  test("lets the host start without someone who has gone", () => {
    const { act, see } = checked();
    act("0", { type: "start" });
    expect([see().status, see().ready]).toEqual(["playing", undefined]);
  });

  test("takes a guest's start as their answer, which is all that an older client can send", () => {
    const { act, see } = checked();
    expect(act("eve", { type: "start" })).toBe("not-host");
    act("1", { type: "start" });
    expect([see().status, see().ready?.seats]).toEqual(["open", [1, 3]]);
  });

  test.each([
    [true, "playing"],
    [false, "open"],
  ])(
    "outwaits a silent host: with autoStart %s a guest's start leaves it %s",
    (autoStart, status) => {
      const { at, act, see } = checked({ autoStart });
      at.advanceTo(READY - 1);
      expect(see().ready?.anyoneMayStart).toBeUndefined();
      at.advanceTo(READY);
      expect(see().ready?.anyoneMayStart ?? false).toBe(autoStart);
      act("1", { type: "start" });
      expect(see().status).toBe(status);
    },
  );

  test("waits again for a host who comes back", () => {
    const { at, see, ready } = checked();
    at.advanceTo(READY);
    ready("0");
    at.advanceTo(3 * READY - 1);
    expect(see().ready?.anyoneMayStart).toBeUndefined();
    at.advanceTo(3 * READY);
    expect(see().ready?.anyoneMayStart).toBe(true);
  });

  test.each([
    [true, "playing"],
    [false, "open"],
  ])("counts bots as ready: a host alone with autoStart %s finds it %s", (autoStart, status) => {
    const { act, see, ready } = checked({ autoStart });
    for (const seat of [1, 2, 3]) act("0", { type: "remove", seat });
    act("0", { type: "fill", level: "easy" });
    expect(see().status).toBe(status);
    ready("0");
    expect(see().status).toBe("playing");
  });

  test("is kept by a rematch, and leaves an idle lobby to close", () => {
    const { at } = checked();
    expect(rematchOf(at.table, game, { id: "next", seed: "ab" }, "0", 0).readyCheck).toBe(true);
    at.advanceTo(LIMITS.lobbyDays * DAY - 1);
    expect(at.table.closed).toBe(false);
    at.advanceTo(LIMITS.lobbyDays * DAY);
    expect(at.table.closed).toBe(true);
  });
});

describe("keeping out", () => {
  function withoutThree() {
    const table = fullTable({ autoStart: false });
    table.act("0", { type: "remove", seat: 3, keepOut: true });
    return table;
  }

  test("lasts until the host lets the player in, and only the host sees the list", () => {
    const { act, see, join, ask } = withoutThree();
    expect([join("3"), ask("3"), see("3").keptOut]).toEqual(["kept-out", "kept-out", true]);
    expect(see("1").keepingOut).toBeUndefined();
    const [{ n }] = see("0").keepingOut ?? [];
    expect(act("1", { type: "let-in", n })).toBe("not-host");
    act("0", { type: "let-in", n });
    expect([join("3"), see("3").you]).toEqual([undefined, 3]);
  });

  test("is for other people, up to a limit", () => {
    const { act, join } = withoutThree();
    const remove = (seat: number) => act("0", { type: "remove", seat, keepOut: true });
    expect([remove(0), remove(3)]).toEqual(["nobody-to-keep-out", "nobody-to-keep-out"]);
    for (let n = 1; n < LIMITS.keptOut; n++)
      expect(join(`guest ${n}`) ?? remove(3)).toBeUndefined();
    expect([remove(2), join("3")]).toEqual(["too-many-kept-out", "kept-out"]);
  });

  test("follows a new name and a merge, and goes with the account", () => {
    const { at, run, see, join } = withoutThree();
    run((draft) => updateProfile(draft, profile("3", "Dev")));
    expect(see("0").keepingOut).toMatchObject([{ name: "Dev" }]);
    run((draft) => mergePlayer(draft, "3", profile("heir")));
    expect(join("heir")).toBe("kept-out");
    run((draft) => erasePlayer(draft, "heir"));
    expect(JSON.stringify(at.table)).not.toContain("heir");
  });

  test("marks a bot account, under a new name too", () => {
    const { act, run, see } = fullTable({ autoStart: false });
    const named = (name: string, rev: number) =>
      run((draft) => updateProfile(draft, { ...profile("3", name), rev, bot: true }));
    named("Nemo", 1);
    act("0", { type: "remove", seat: 3, keepOut: true });
    expect(see("0").keepingOut).toMatchObject([{ name: "Bot Nemo" }]);
    named("Dory", 2);
    expect(see("0").keepingOut).toMatchObject([{ name: "Bot Dory" }]);
  });

  test("frees the seat of a guest who signs in as the player", () => {
    const { run, see, join } = withoutThree();
    join("guest");
    run((draft) => mergePlayer(draft, "guest", profile("3")));
    expect(see("3")).toMatchObject({ you: null, keptOut: true });
  });

  test("never turns on the host", () => {
    const { run, see } = withoutThree();
    run((draft) => mergePlayer(draft, "3", profile("0")));
    expect([see("0").you, see("0").keptOut]).toEqual([0, undefined]);
  });
});

describe("a request for a seat", () => {
  function asked(terms: Partial<NewGame> = { autoStart: false }) {
    const table = fullTable(terms);
    for (const id of ["eve", "eve", "fay"]) table.ask(id);
    table.told();
    return table;
  }

  test("is answered to all who asked, and stands for those who came too late", () => {
    const { act, see, join, told } = asked();
    act("3", { type: "leave" });
    expect(told()).toEqual(["eve seat-free", "fay seat-free"]);
    join("fay");
    expect([see().seatRequests?.count, see("fay").yourRequest]).toEqual([1, undefined]);
    act("2", { type: "leave" });
    expect(told()).toEqual(["eve seat-free"]);
  });

  test("can be withdrawn, even with a notification on its way", () => {
    const { act, told } = asked();
    act("3", { type: "leave" });
    act("eve", { type: "unask-seat" });
    expect(told()).toEqual(["fay seat-free"]);
  });

  test("is refused to the seated, beyond the limit, and while a seat is free", () => {
    const { act, ask } = asked();
    for (let n = 2; n < LIMITS.seatRequests; n++) expect(ask(`guest ${n}`)).toBeUndefined();
    expect([ask("1"), ask("gus")]).toEqual(["already-seated", "too-many-requests"]);
    act("3", { type: "leave" });
    expect(ask("gus")).toBe("seat-free");
  });

  test("follows a merge, and goes with the account", () => {
    const { at, run, see } = asked();
    run((draft) => mergePlayer(draft, "eve", profile("heir")));
    run((draft) => mergePlayer(draft, "fay", profile("heir")));
    expect([see().seatRequests?.count, see("heir").yourRequest]).toEqual([1, { key: null }]);
    run((draft) => erasePlayer(draft, "heir"));
    expect(JSON.stringify(at.table)).not.toMatch(/"(eve|fay|heir)"/);
  });

  test("ends with the lobby, which says so, or with the game", () => {
    const lobby = asked();
    lobby.act("0", { type: "cancel" });
    expect(lobby.told()).toEqual(expect.arrayContaining(["eve closed", "fay closed"]));
    const { act, see, ask } = asked({});
    for (const id of ["0", "1", "2", "3"]) act(id, { type: "resign" });
    expect([see().seatRequests, ask("eve")]).toEqual([undefined, "game-over"]);
  });

  test("gets the key to a seat in play only while the host shares it", () => {
    const { run, act, see, told } = asked({});
    run((draft) => erasePlayer(draft, "3"));
    act("0", { type: "share-offer", seat: 3 });
    expect(told()).toContain("eve seat-free");
    act("0", { type: "withdraw", seat: 3 });
    run((draft) => perform({ ...draft, random: seededRandom(3) }, "0", { type: "offer", seat: 3 }));
    expect(see("eve").yourRequest).toEqual({ key: null });
    expect(act("1", { type: "share-offer", seat: 3 })).toBe("not-host");
    act("0", { type: "share-offer", seat: 3 });
    expect(see("gus").yourRequest).toBeUndefined();
    act("eve", {
      type: "take-over",
      profile: profile("eve"),
      key: `${see("eve").yourRequest?.key}`,
    });
    expect([see("eve").you, see("fay").yourRequest]).toEqual([3, { key: null }]);
  });
});
