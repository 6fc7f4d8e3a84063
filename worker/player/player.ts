import { DurableObject } from "cloudflare:workers";
import type { ClubUpdate } from "../../shared/club/news.ts";
import { keyOf } from "../../shared/outbox.ts";
import type { AccountView, Delivery, NewPasskey } from "../../shared/protocol/account.ts";
import type { BotView } from "../../shared/protocol/bots.ts";
import type { Invitable, PeopleView } from "../../shared/protocol/people.ts";
import type { SearchView } from "../../shared/protocol/search.ts";
import type { Home, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Candidate } from "../../shared/queue/queue.ts";
import type { QueueTerms } from "../../shared/queue/terms.ts";
import { ok, type Result } from "../../shared/refusal.ts";
import type { TableUpdate } from "../../shared/table/notifications/outbox.ts";
import type { Profile } from "../../shared/table/state.ts";
import { ENGLISH } from "../../shared/wording/language.ts";
import { type Env, hasOpenTables, playerOf } from "../env.ts";
import { BUSY, NOT_SIGNED_IN, refusalResponse } from "../http/refusals.ts";
import {
  creationOptions,
  verifyNew,
  type CreationOptions,
  type RelyingParty,
} from "../identity/passkeys.ts";
import { recoveryFor } from "../identity/recovery.ts";
import { logFailure } from "../log.ts";
import {
  type AddressRequest,
  askToConfirm,
  confirm,
  unlist,
  unsubscribed,
  usesMailbox,
  withSignInLink,
} from "../mail/address.ts";
import { sendDueMail } from "../mail/mailer.ts";
import { afterLook } from "../mail/queue.ts";
import { readHandover, close } from "../sockets.ts";
import { accountViewOf, channelsViewOf, homeOf } from "./account-view.ts";
import { type Account, chosenLanguage, newAccount, profileOf } from "./account.ts";
import { admit, type SignIn } from "./admission.ts";
import { botAccount, botViewOf, type OwnedBot, seatBot, setBotDevice } from "./bots/bot-account.ts";
import { addBot, deleteBot } from "./bots/ownership.ts";
import { afterClubUpdate, checkRoomForClub } from "./clubs.ts";
import { newDevice, signedOut, type DeviceInfo } from "./devices.ts";
import { edited, type Edit } from "./edits.ts";
import { exportPart } from "./export.ts";
import { PlayerGate } from "./gate.ts";
import { openHomeSocket, tellHomeSockets } from "./home-sockets.ts";
import { dropSeatedSearch, inherit, type Inheritance } from "./inheritance.ts";
import { checkList, withListCheck } from "./list-check.ts";
import { block, blockedIds, checkBlocks, unblock } from "./people/blocks.ts";
import { invitableOf, type InvitationRequest, sendInvitation } from "./people/invitations.ts";
import { peopleViewOf, type Someone } from "./people/view.ts";
import { syncProfile } from "./profile-sync.ts";
import {
  continueRetirement,
  handsOver,
  lapsesAt,
  oweSuccessor,
  retire,
  successorOf,
} from "./retirement.ts";
import {
  afterSeated,
  beginSearch,
  candidateOf,
  followSearch,
  type Search,
  settleSearch,
} from "./search.ts";
import { reserve, takeSeat, type Reservation } from "./seats.ts";
import type { PlayerStore } from "./store.ts";
import { afterTableUpdate } from "./table-updates.ts";

/** One person or bot account: their devices, their list of games, and the notifications that they are owed. */
export class Player extends DurableObject<Env> {
  readonly #gate = new PlayerGate(this.ctx, this.env);
  /** Set while a device signs in as someone else. It need not be stored: if the object dies, so does that call. */
  #leaving = false;

  signUp(id: string, name: string, device: DeviceInfo, language = ENGLISH.tag): Promise<void> {
    const account = newAccount(id, name, [newDevice(device, Date.now())]);
    return this.#gate.forServer(({ store }) =>
      store.save({ ...account, language, languageChosen: false }),
    );
  }

  async recognises(device: string): Promise<boolean> {
    return (await this.#gate.forDevice(device, undefined, () => ok(null))).ok;
  }

  chosenLanguage(device: string): Promise<Result<string | null>> {
    return this.#gate.forDevice(device, undefined, (account) => ok(chosenLanguage(account)));
  }

  /** The player as a table should know them, if they sit at `table` already or may sit down at one more. */
  sitDown(device: string, table?: string, language?: string): Promise<Result<Profile>> {
    return this.#gate.forDevice(device, language, (account, { store }) => {
      const listed = table ? store.listing(table)?.summary : null;
      // A request for a seat has been counted as one already.
      if (listed?.presence === "here" || listed?.request) return ok(profileOf(account));
      return takeSeat(account, store, this.env);
    });
  }

  /** The player as a club should know them, if they are in `club` already or may be in one more. */
  enterClub(device: string, club?: string, language?: string): Promise<Result<Profile>> {
    return this.#gate.forDevice(
      device,
      language,
      (account) => checkRoomForClub(account, club) ?? ok(profileOf(account)),
    );
  }

  reserveTable(device: string, request?: string, language?: string): Promise<Result<Reservation>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      reserve(account, request, store, this.env),
    );
  }

  /** Gives the secret of a link that replaces any other. */
  newRecovery(device: string, request: string, language?: string): Promise<Result<string>> {
    return this.#gate.forDevice(device, language, (account, { store }) => {
      const { secret, recovery } = recoveryFor(
        account,
        `${device}:${request}`,
        this.env.TOKEN_SECRET,
      );
      if (recovery !== account.recovery) store.save({ ...account, recovery });
      return ok(secret);
    });
  }

  home(device: string, finished?: number, language?: string): Promise<Result<Home>> {
    return this.#gate.forDevice(device, language, (account, { store }) => {
      store.save(withListCheck(account, this.env, Date.now()));
      return ok({
        ...homeOf(account, store, finished),
        channels: channelsViewOf(account, device, this.env),
        openTables: hasOpenTables(this.env),
      });
    });
  }

  view(device: string, language?: string): Promise<Result<AccountView>> {
    return this.#gate.forDevice(device, language, (account) =>
      ok(accountViewOf(account, device, this.env)),
    );
  }

  exportPart(
    device: string,
    index: number,
    language?: string,
  ): Promise<Result<ReadableStream<Uint8Array>>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      exportPart(account, device, index, store, this.env),
    );
  }

  change(device: string, edit: Edit, language?: string): Promise<Result<AccountView>> {
    return this.#gate.forDevice(device, language, (before, { store }) => {
      const account = edited(before, device, edit, Date.now());
      if (!account.ok) return account;
      store.save(account.value);
      if (edit.type === "remove-email") this.ctx.waitUntil(unlist(before, store, this.env));
      return ok(accountViewOf(account.value, device, this.env));
    });
  }

  people(device: string, language?: string): Promise<Result<PeopleView>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      ok(peopleViewOf(account, store.history())),
    );
  }

  invitable(device: string, except: string[], language?: string): Promise<Result<Invitable>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      ok(invitableOf(account, store, except)),
    );
  }

  invite(device: string, request: InvitationRequest, language?: string): Promise<Result<Snapshot>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      sendInvitation(account, { ...request, device, language }, store, this.env),
    );
  }

  block(device: string, whom: string | Someone, language?: string): Promise<Result<PeopleView>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      block(account, whom, store, (update) => void this.takeUpdate(update)),
    );
  }

  unblock(device: string, key: string, language?: string): Promise<Result<PeopleView>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      ok(unblock(account, key, store)),
    );
  }

  /** The ids of those whom this player has blocked. No answer to a client may depend on another's. */
  blocked(): Promise<string[]> {
    return this.#gate.forServer(({ store }) => (store.account ? blockedIds(store.account) : []));
  }

  bots(device: string, language?: string): Promise<Result<OwnedBot[]>> {
    return this.#gate.forDevice(device, language, ({ bots = [] }) => ok([...bots]));
  }

  addBot(
    device: string,
    bot: Pick<OwnedBot, "name" | "request">,
    language?: string,
  ): Promise<Result<OwnedBot>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      addBot(account, bot, store),
    );
  }

  deleteBot(device: string, id: string, language?: string): Promise<Result<null>> {
    return this.#gate.forDevice(device, language, async (_, { store }) => {
      await deleteBot(store, id, this.env);
      return ok(null);
    });
  }

  /** This and the next four are called on a bot's own object, once its owner's has vouched for the caller. */
  botView(bot: OwnedBot): Promise<BotView> {
    return this.#gate.forServer(({ store }) => botViewOf(bot, store.account, this.ctx));
  }

  botExport(bot: OwnedBot, language?: string): Promise<BotView & Pick<Home, "games">> {
    return this.#gate.forServer(({ store }) => {
      const games = store.account ? homeOf(store.account, store).games : [];
      return { ...botViewOf(bot, store.account, this.ctx), games };
    }, language);
  }

  async setBotDevice(
    bot: OwnedBot,
    device: string | null,
    language?: string,
  ): Promise<Result<BotView>> {
    const set = await this.#gate.forServer(
      ({ store }) => setBotDevice(store, bot, device),
      language,
    );
    return set.ok ? ok(await this.botView(bot)) : set;
  }

  seatBot(bot: OwnedBot, table: string, language?: string): Promise<Result<Profile>> {
    return this.#gate.forServer(({ store }) => seatBot(store, bot, table, this.env), language);
  }

  endBot(bot: OwnedBot): Promise<void> {
    return this.#gate.forServer(({ store }) => {
      // One that has no account yet is retired too, or a call still on its way would make it.
      if (botAccount(store, bot)) retire(store, null);
    });
  }

  beginSearch(
    device: string,
    request: QueueTerms & { id?: string },
    language?: string,
  ): Promise<Result<SearchView>> {
    return this.#gate.forDevice(device, language, (account, { store }) =>
      beginSearch(account, request, store, this.env),
    );
  }

  followSearch(
    device: string,
    wish?: Search["wish"],
    language?: string,
  ): Promise<Result<SearchView>> {
    return this.#gate.forDevice(device, language, async (_, { store }) =>
      ok(await followSearch(store, this.env, wish)),
    );
  }

  /** For a queue that is about to seat this player. */
  candidate(ticket: string): Promise<Candidate | null> {
    return this.#gate.forServer(({ store }) => candidateOf(store, ticket));
  }

  seatedAt(ticket: string, table: string): Promise<void> {
    return this.#gate.forServer(({ store }) => {
      store.update((account) => afterSeated(account, ticket, table));
      dropSeatedSearch(store, ticket);
    });
  }

  passkeyOptions(
    device: string,
    party: RelyingParty,
    language?: string,
  ): Promise<Result<CreationOptions>> {
    return this.#gate.forDevice(device, language, async (account) =>
      ok(await creationOptions(account, account.passkeys, party)),
    );
  }

  async addPasskey(
    device: string,
    passkey: NewPasskey,
    party: RelyingParty,
    language?: string,
  ): Promise<Result<AccountView>> {
    const verdict = await this.#gate.forDevice(device, language, ({ id }) =>
      verifyNew(id, passkey, party),
    );
    if (!verdict.ok) return verdict;
    return this.change(device, { type: "add-passkey", credential: verdict.value }, language);
  }

  tryChannel(device: string, channel: string, language?: string): Promise<Result<Delivery>> {
    return this.#gate.forDevice(device, language, (account, { notifier }) =>
      notifier.sendTest(account, channel),
    );
  }

  async askEmail(
    device: string,
    request: AddressRequest,
    language?: string,
  ): Promise<Result<AccountView>> {
    const asked = await this.#gate.forDevice(device, language, (account, { store }) =>
      askToConfirm(account, request, store, this.env),
    );
    return asked.ok ? this.view(device, language) : asked;
  }

  confirmEmail(hash: string, language?: string): Promise<Result<string>> {
    return this.#gate.forServer(({ store }) => confirm(hash, store, this.env), language);
  }

  unsubscribeEmail(key: string): Promise<void> {
    return this.#update((account) => unsubscribed(account, key, this.env.TOKEN_SECRET));
  }

  mailSignInLink(request: { address: string; game?: string }): Promise<void> {
    return this.#update((account) => withSignInLink(account, request, this.env));
  }

  usesMailbox(name: string): Promise<boolean> {
    return this.#gate.forServer(({ store }) => usesMailbox(store.account, name));
  }

  /** A visible page has shown the player a table at revision `rev`. */
  looked(table: string, rev: number): Promise<void> {
    return this.#update((account) => afterLook(account, table, rev));
  }

  /** A player who is leaving takes nobody in, so no chain of merges can close into a ring. */
  signIn(
    proof: SignIn["proof"],
    device: DeviceInfo,
    language?: string,
  ): Promise<Result<Home["player"]>> {
    return this.#gate.forServer(
      ({ store }) => (this.#leaving ? BUSY : admit(store, proof, device)),
      language,
    );
  }

  /** One of this player's devices signs in as someone else, who may get this player's games. */
  signInAs(device: string, signIn: SignIn, language?: string): Promise<Result<Home["player"]>> {
    return this.#gate.forDevice(device, language, async (_, { store }) => {
      if (this.#leaving) return BUSY;
      this.#leaving = true;
      try {
        const heir = playerOf(this.env, signIn.player);
        const admitted: Result<Home["player"]> = await heir.signIn(
          signIn.proof,
          signIn.device,
          language,
        );
        if (!admitted.ok || !store.account) return admitted;
        if (handsOver(store.account, signIn.merge)) await this.#retire(store, signIn.player);
        else store.save(signedOut(store.account, device, Date.now()));
        return admitted;
      } finally {
        this.#leaving = false;
      }
    });
  }

  deleteAccount(device: string, language?: string): Promise<Result<null>> {
    return this.#gate.forDevice(device, language, async (_, { store }) => {
      await this.#retire(store, null);
      return ok(null);
    });
  }

  /** Takes on what a guest who has merged into this player leaves. */
  inherit(inheritance: Inheritance): Promise<OwnedBot[] | null> {
    return this.#gate.forServer(({ store }) => inherit(store, inheritance));
  }

  successor(passed: readonly string[]): Promise<Profile | null> {
    return this.#gate.forServer(({ store }) => successorOf(store, this.env, passed));
  }

  /** Takes in a table's update, which may come twice or out of order. */
  takeUpdate(update: TableUpdate): Promise<void> {
    return this.#gate.forServer(({ store, notifier }) => {
      const { account } = store;
      oweSuccessor(store, update.table);
      const taken = account && afterTableUpdate(account, store, update, Date.now());
      if (!taken) return;
      store.save(taken.account, taken.listing, taken.history);
      const { summary, hidden } = taken.listing;
      if (!hidden) notifier.noteWords(update);
      tellHomeSockets(this.ctx, update.table, summary);
    });
  }

  takeClubUpdate(update: ClubUpdate): Promise<void> {
    return this.#gate.forServer(({ store }) => {
      oweSuccessor(store, keyOf("club", update.club.id));
      store.update((account) => afterClubUpdate(account, update, Date.now()));
    });
  }

  override async fetch(request: Request): Promise<Response> {
    const { caller, language } = readHandover(request);
    const device = caller?.device ?? "";
    const answer = await this.#gate.forDevice(device, language, (account, { store }) => {
      // A page has fetched its list, but a bot has only this socket to go by.
      const waiting = account.bot ? store.games(0).filter(({ awaited }) => awaited) : [];
      return openHomeSocket(this.ctx, { device, language: language ?? account.language }, waiting);
    });
    return answer instanceof Response ? answer : refusalResponse(NOT_SIGNED_IN, language);
  }

  /** The socket only tells. */
  override webSocketMessage(): void {}

  override webSocketClose(socket: WebSocket, code: number): void {
    close(socket, code);
  }

  override alarm(): Promise<void> {
    return this.#gate.forAlarm(async ({ store, notifier }) => {
      if (store.account && lapsesAt(store.account) <= Date.now()) retire(store, null);
      await syncProfile(store, this.env);
      await notifier.sendDue();
      await sendDueMail(store, this.env);
      await checkList(store, this.env, (update) => void this.takeUpdate(update));
      await checkBlocks(store, this.env);
      await settleSearch(store, this.env);
      await continueRetirement(store, this.env);
    });
  }

  #update(change: (account: Account) => Account): Promise<void> {
    return this.#gate.forServer(({ store }) => store.update(change));
  }

  /** The heir's list is opened next, so the first tables are not left to the alarm unless they fail. */
  #retire(store: PlayerStore, heir: string | null): Promise<void> {
    const { account } = store;
    retire(store, heir);
    if (account) this.ctx.waitUntil(unlist(account, store, this.env));
    return this.#gate
      .forServer(() => continueRetirement(store, this.env))
      .catch((error: unknown) => logFailure("table-not-told", error));
  }
}
