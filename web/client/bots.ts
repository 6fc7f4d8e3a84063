import type { BotList, BotToken } from "../../shared/protocol/bots.ts";
import type { Api } from "./api.ts";
import type { Answer } from "./http.ts";

// These routes stand apart from `Api`, which every page loads.

export function getBots({ request }: Api): Answer<BotList> {
  return request("GET", "/api/me/bots");
}

export function postBot({ postOnce }: Api, name: string): Answer<BotToken> {
  return postOnce("me/bots", { name });
}

export function deleteBot({ request }: Api, id: string): Answer<BotList> {
  return request("DELETE", `/api/me/bots/${id}`);
}

export function postToken({ postOnce }: Api, id: string): Answer<BotToken> {
  return postOnce(`me/bots/${id}/token`, {});
}

export function deleteToken({ request }: Api, id: string): Answer<BotList> {
  return request("DELETE", `/api/me/bots/${id}/token`);
}
