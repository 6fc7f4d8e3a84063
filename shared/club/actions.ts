import type { ClubEdit, QueueRequest } from "../protocol/club.ts";
import type { Attendance, NightPlan } from "../protocol/night.ts";
import { refuse, type Refusal } from "../refusal.ts";
import { dropMember, NOT_MEMBER } from "./members.ts";
import * as m from "./messages.ts";
import { attend } from "./night/attendance.ts";
import { cancelNight, planNight } from "./night/night.ts";
import {
  closeClub,
  editTerms,
  removeMember,
  replaceLink,
  setOrganiser,
  unbar,
} from "./organisers.ts";
import { setWants } from "./queue.ts";
import { endSeasonByHand, setSeasonEnd } from "./season-end.ts";
import { memberOf, type ClubDraft, type Member } from "./state.ts";
import { chooseHoldUps, NO_WEBHOOK, setWebhook, type WebhookSetting } from "./webhook/posts.ts";

type MemberAction =
  | ({ type: "queue" } & QueueRequest)
  | ({ type: "attend" } & Attendance)
  | { type: "leave" };

type OrganiserAction =
  | ({ type: "terms" } & ClubEdit)
  | { type: "organiser"; member: number; organiser: boolean }
  | { type: "remove"; member: number; bar: boolean }
  | { type: "unbar"; member: number }
  | { type: "link"; from?: string | null }
  | { type: "season-date"; season: number; endsAt: number | null }
  | { type: "end-season"; season: number }
  | { type: "night"; plan: NightPlan | null }
  | { type: "webhook"; setting: WebhookSetting | null }
  | { type: "hold-ups"; holdUps: boolean }
  | { type: "webhook-test" }
  | { type: "close" };

/** All that a member can ask of their club. */
export type ClubAction = MemberAction | OrganiserAction;

export function perform(draft: ClubDraft, player: string, action: ClubAction): Refusal | void {
  const member = memberOf(draft.club, player);
  if (!member) return action.type === "leave" ? undefined : NOT_MEMBER;
  draft.club.activeAt = draft.now;
  switch (action.type) {
    case "queue":
      return setWants(draft, member, action);
    case "attend":
      return attend(draft, member, action);
    case "leave":
      return dropMember(draft, member);
    default:
      if (!member.organiser) return refuse("not-organiser", m.notOrganiser);
      return organise(draft, member, action);
  }
}

function organise(draft: ClubDraft, by: Member, action: OrganiserAction): Refusal | void {
  switch (action.type) {
    case "terms":
      return editTerms(draft, action);
    case "organiser":
      return setOrganiser(draft, action.member, action.organiser);
    case "remove":
      return removeMember(draft, by, action.member, action.bar);
    case "unbar":
      return unbar(draft, action.member);
    case "link":
      return replaceLink(draft, action.from);
    case "season-date":
      return setSeasonEnd(draft, action.season, action.endsAt);
    case "end-season":
      return endSeasonByHand(draft, action.season);
    case "night":
      return action.plan ? planNight(draft, action.plan) : cancelNight(draft);
    case "webhook":
      return setWebhook(draft, action.setting);
    case "hold-ups":
      return chooseHoldUps(draft, action.holdUps);
    case "webhook-test":
      return draft.club.webhook ? undefined : NO_WEBHOOK;
    case "close":
      return closeClub(draft, by);
  }
}
