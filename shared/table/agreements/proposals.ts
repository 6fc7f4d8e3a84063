import type { Seat } from "../../game.ts";
import { LIMITS } from "../../limits.ts";
import { CALLED_OFF } from "../../outcome.ts";
import type { Answer } from "../../protocol/requests.ts";
import type { ProposalKind, Scene } from "../../protocol/snapshot.ts";
import { refuse, type Refusal, type Result } from "../../refusal.ts";
import { MINUTE, spanInWords } from "../../time.ts";
import type { Draft } from "../draft.ts";
import { notify } from "../notifications/outbox.ts";
import { hasMuted } from "../people/talk.ts";
import { type Playing, playingAt } from "../play/moves.ts";
import { endPlay } from "../play/turns.ts";
import { type Play, presentAt, type TableState } from "../state.ts";
import { restApplies } from "../time/rest.ts";
import * as m from "./messages.ts";
import { beginPause } from "./pause.ts";

export interface Proposal {
  readonly id: number;
  readonly kind: ProposalKind;
  readonly by: Seat;
  /** The seats of those present who have agreed, the proposer's first. */
  readonly agreed: readonly Seat[];
  readonly lapsesAt: number;
}

/** The last of one seat's proposals of one kind, if it came to nothing. */
export interface FailedProposal {
  readonly kind: ProposalKind;
  readonly by: Seat;
  /** How many have failed in a row. Each doubles the wait before the next. */
  readonly times: number;
  readonly againAt: number;
  /** Who said no, and at which move count. */
  readonly declined?: { readonly seat: Seat; readonly at: number };
}

export function propose(draft: Draft, by: string, kind: ProposalKind): Refusal | void {
  const { table, now } = draft;
  const voter = voterAt(table, by);
  if (!voter.ok) return voter;
  const { seat, play } = voter.value;
  reviewProposal(draft);
  if (play.proposal?.kind === kind) return answer(draft, by, { agree: true });
  if (play.proposal) return refuse("proposal-open", m.proposalOpen);
  if (kind === "pause" && play.pause) return refuse("paused", m.alreadyPaused);
  const others = votersAt(table).filter((other) => other !== seat);
  const wait = (failureOf(play, { kind, by: seat })?.againAt ?? now) - now;
  if (wait > 0 && others.length > 0)
    return refuse("too-soon", () => m.proposedLately({ wait: spanInWords(wait) }));

  const id = table.rev + 1;
  const lapsesAt = now + limitsAt(table).openMinutes * MINUTE;
  play.proposal = { id, kind, by: seat, agreed: [seat], lapsesAt };
  for (const other of others) {
    if (!hasMuted(draft, other, by)) notify(draft, other, { kind: "proposal", id });
  }
}

/** One no closes a proposal, and the proposer's own withdraws it. */
export function answer(draft: Draft, by: string, { agree, proposal: id }: Answer): Refusal | void {
  const voter = voterAt(draft.table, by);
  if (!voter.ok) return voter;
  const { seat, play } = voter.value;
  const { proposal } = play;
  if (!proposal || proposal.lapsesAt <= draft.now) return refuse("no-proposal", m.noProposal);
  if (id !== undefined && id !== proposal.id) return refuse("stale", m.otherProposal);
  if (agree) {
    play.proposal = { ...proposal, agreed: [...new Set([...proposal.agreed, seat])] };
  } else if (seat === proposal.by) {
    fail(draft, play, proposal);
  } else {
    fail(draft, play, proposal, { seat, at: play.moveCount });
    notify(draft, proposal.by, { kind: "turned-down", seat, proposed: proposal.kind });
  }
}

/**
 * Carries out or closes the open proposal. It follows every command, since who is present can change
 * in many ways: a vote goes with whoever leaves, and whoever comes has yet to give one.
 */
export function reviewProposal(draft: Draft): void {
  const { play } = draft.table;
  if (!play?.proposal) return;
  const { proposal } = play;
  const voters = votersAt(draft.table);
  if (proposal.lapsesAt <= draft.now || !voters.includes(proposal.by))
    return fail(draft, play, proposal);
  const agreed = proposal.agreed.filter((seat) => voters.includes(seat));
  if (agreed.length < voters.length) {
    play.proposal = { ...proposal, agreed };
    return;
  }
  close(play, proposal);
  if (proposal.kind === "pause") beginPause(draft, play);
  else endPlay(draft, play, { reason: CALLED_OFF });
}

export function shownProposal(table: TableState): Scene["proposal"] {
  const proposal = table.play?.proposal;
  if (!proposal) return null;
  const { id, kind, by, agreed, lapsesAt } = proposal;
  const waitingOn = votersAt(table).filter((seat) => !agreed.includes(seat));
  return { id, kind, by, agreed: [...agreed], waitingOn, lapsesAt };
}

/** Who said no to this seat's proposal, until the game moves on. */
export function turnedDownFor({ play }: TableState, you: Seat | null): Scene["turnedDown"] {
  if (!play || play.proposal) return undefined;
  const last = play.failedProposals?.at(-1);
  return last?.by === you && last.declined?.at === play.moveCount
    ? { kind: last.kind, seat: last.declined.seat }
    : undefined;
}

function votersAt(table: TableState): Seat[] {
  return presentAt(table).map(({ seat }) => seat);
}

function voterAt(table: TableState, player: string): Result<Playing> {
  const playing = playingAt(table, player);
  return playing.ok && !votersAt(table).includes(playing.value.seat)
    ? refuse("no-vote", m.noVote)
    : playing;
}

function limitsAt(table: TableState): { openMinutes: number; waitMinutes: number } {
  return restApplies(table.secondsPerMove) ? LIMITS.proposals : LIMITS.liveProposals;
}

function failureOf(
  play: Play,
  { kind, by }: Pick<Proposal, "kind" | "by">,
): FailedProposal | undefined {
  return play.failedProposals?.find((one) => one.kind === kind && one.by === by);
}

function close(play: Play, proposal: Proposal, ...failed: FailedProposal[]): void {
  const earlier = failureOf(play, proposal);
  const others = play.failedProposals?.filter((one) => one !== earlier) ?? [];
  play.failedProposals = [...others.map((one) => ({ ...one, declined: undefined })), ...failed];
  delete play.proposal;
}

function fail(
  { table, now }: Draft,
  play: Play,
  proposal: Proposal,
  declined?: FailedProposal["declined"],
): void {
  const { kind, by } = proposal;
  const before = failureOf(play, proposal)?.times ?? 0;
  const againAt = now + limitsAt(table).waitMinutes * MINUTE * 2 ** before;
  close(play, proposal, { kind, by, times: before + 1, againAt, declined });
}
