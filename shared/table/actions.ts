import type { BotLevel, Seat } from "../game.ts";
import type { Answer, Joining, MoreTime, Readiness, TermsEdit } from "../protocol/requests.ts";
import type { ProposalKind } from "../protocol/snapshot.ts";
import type { Refusal } from "../refusal.ts";
import { giveMoreTime } from "./agreements/more-time.ts";
import { resume } from "./agreements/pause.ts";
import { answer, propose } from "./agreements/proposals.ts";
import { callStandIn, comeBack, nudge, resign } from "./people/absence.ts";
import { cancel, leave, remove } from "./lobby/leaving.ts";
import { addBot, fillWithBots, join, start } from "./lobby/lobby.ts";
import { seatBot } from "./lobby/invitations.ts";
import { letIn } from "./lobby/keeping-out.ts";
import { answerCheck } from "./lobby/ready-check.ts";
import { askForSeat, shareOffer, withdrawRequest } from "./lobby/seat-requests.ts";
import { type PlanRequest, savePlan } from "./play/plans.ts";
import { addEntropy, resize, shuffle, swap } from "./lobby/seating.ts";
import { editTerms } from "./lobby/terms.ts";
import type { Draft } from "./draft.ts";
import type { Profile } from "./state.ts";
import { offerSeat, takeOver, withdrawOffer } from "./people/take-over.ts";

const PLAIN = {
  start,
  shuffle,
  leave,
  cancel,
  resign,
  resume,
  return: comeBack,
  "ask-seat": askForSeat,
  "unask-seat": withdrawRequest,
};
const ABOUT_A_SEAT = {
  nudge,
  "stand-in": callStandIn,
  offer: offerSeat,
  "share-offer": shareOffer,
  withdraw: withdrawOffer,
};

/** What a player can ask of a table, other than a move or talk. */
export type Action =
  | ({ type: "join"; profile: Profile } & Joining)
  | { type: "take-over"; profile: Profile; key: string }
  | ({ type: "ready" } & Readiness)
  | { type: "remove"; seat: Seat; keepOut?: boolean }
  | { type: "let-in"; n: number }
  | { type: "entropy"; entropy: string }
  | { type: "add-bot"; level: BotLevel; seat?: Seat }
  | { type: "seat-bot"; profile: Profile; seat?: Seat }
  | { type: "fill"; level: BotLevel }
  | { type: "swap"; from: Seat; to: Seat }
  | { type: "resize"; seats: number; start?: boolean }
  | ({ type: "terms" } & TermsEdit)
  | ({ type: "plan" } & PlanRequest)
  | { type: "propose"; kind: ProposalKind }
  | ({ type: "answer" } & Answer)
  | ({ type: "more-time" } & MoreTime)
  | { type: keyof typeof ABOUT_A_SEAT; seat: Seat }
  | { type: keyof typeof PLAIN };

export function perform(draft: Draft, by: string, action: Action): Refusal | void {
  switch (action.type) {
    case "join":
      return join(draft, action.profile, action);
    case "take-over":
      return takeOver(draft, action.profile, action.key);
    case "ready":
      return answerCheck(draft, by, action);
    case "remove":
      return remove(draft, by, action.seat, action.keepOut);
    case "let-in":
      return letIn(draft, by, action.n);
    case "entropy":
      return addEntropy(draft, by, action.entropy);
    case "add-bot":
      return addBot(draft, by, action.level, action.seat);
    case "seat-bot":
      return seatBot(draft, by, action.profile, action.seat);
    case "fill":
      return fillWithBots(draft, by, action.level);
    case "swap":
      return swap(draft, by, action.from, action.to);
    case "resize":
      return resize(draft, by, action.seats, action.start);
    case "terms":
      return editTerms(draft, by, action);
    case "plan":
      return savePlan(draft, by, action.plan, action);
    case "propose":
      return propose(draft, by, action.kind);
    case "answer":
      return answer(draft, by, action);
    case "more-time":
      return giveMoreTime(draft, by, action);
    default:
      return "seat" in action
        ? ABOUT_A_SEAT[action.type](draft, by, action.seat)
        : PLAIN[action.type](draft, by);
  }
}
