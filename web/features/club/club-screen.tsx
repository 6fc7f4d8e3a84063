import "./club.css";
import { createEffect, createSignal, type Element, lazy, Show } from "solid-js";
import type { Result } from "../../../shared/refusal.ts";
import { ConfirmSheet } from "../../ui/confirm-sheet.tsx";
import { Deferred } from "../../ui/deferred.tsx";
import { Icon } from "../../ui/icon.tsx";
import { navigate } from "../../ui/navigation.ts";
import { Sheet } from "../../ui/sheet.tsx";
import { toast } from "../../ui/toast.tsx";
import { NameForm } from "../shell/name-form.tsx";
import { Page } from "../shell/page.tsx";
import { isInApp } from "../shell/in-app.ts";
import * as m from "./messages.ts";
import { NextGame } from "./next-game.tsx";
import { Season } from "./season.tsx";
import { RunningTables } from "./tables.tsx";
import { type ClubVisit, yourself } from "./visit.ts";

const HouseRules = lazy(() => import("./house-rules.tsx"));
const Invitation = lazy(() => import("./invitation.tsx"));
const Night = lazy(() => import("./night.tsx"));
const Organiser = lazy(() => import("./organiser/organiser.tsx"));
const OwnBrowser = lazy(async () => ({
  default: (await import("../shell/own-browser.tsx")).OwnBrowser,
}));

type Opened = "invite" | "rules" | "organise" | "leave";

export function ClubScreen(props: ClubVisit): Element {
  const [opened, open] = createSignal<Opened | null>(null);
  const close = (): void => void open(null);
  const isMember = (): boolean => props.club.you !== null;
  const organises = (): boolean => yourself(props.club)?.organiser === true;
  // Otherwise a removed member's buttons would vanish without a word.
  createEffect(isMember, (is, was) => {
    if (was && !is) toast(m.noLongerMember());
  });

  async function leave(): Promise<Result<unknown>> {
    const result = await props.connection.quit("leave");
    if (!result.ok) return result;
    toast(m.left());
    navigate("/");
    return result;
  }

  return (
    <Page
      title={props.club.name}
      banner={
        <div class="club-banner">
          <div>
            <h1>
              <bdi>{props.club.name}</bdi>
            </h1>
            <p>
              {m.summary({
                game: props.cover.rulebook.title,
                seats: props.club.terms.seats,
                members: props.club.members.length,
              })}
            </p>
          </div>
          <div class="club-tools">
            <Show when={isMember()}>
              <button type="button" class="button" onClick={() => open("invite")}>
                <Icon name="share" /> {m.invite()}
              </button>
            </Show>
            <button type="button" class="button" onClick={() => open("rules")}>
              <Icon name="log" /> {m.rules()}
            </button>
            <Show when={organises()}>
              <button type="button" class="button" onClick={() => open("organise")}>
                <Icon name="settings" /> {m.organise()}
              </button>
            </Show>
          </div>
          <Show when={props.connection.failure()}>
            <p class="club-stale" role="status">
              {m.asLastSeen()}
            </p>
          </Show>
        </div>
      }
    >
      <div class="page-columns club-columns">
        <div class="flow">
          <Show when={!isMember()}>
            <Join visit={props} />
          </Show>
          <RunningTables visit={props} yours />
          <Show when={props.club.webhook?.failing}>
            <p class="problem">{m.webhookFailing()}</p>
          </Show>
          <Show when={props.club.night}>
            {(night) => (
              <Deferred>
                <Night visit={props} night={night()} />
              </Deferred>
            )}
          </Show>
          <NextGame visit={props} />
          <Show when={isMember() && props.club.members.length < props.club.terms.seats}>
            <section class="panel flow">
              <h2>{m.gather()}</h2>
              <Deferred>
                <Invitation club={props.club} />
              </Deferred>
            </section>
          </Show>
          <RunningTables visit={props} yours={false} />
        </div>
        <div class="flow">
          <Season visit={props} />
          <Show when={isMember()}>
            <button type="button" class="button quiet" onClick={() => open("leave")}>
              {m.leave()}
            </button>
          </Show>
        </div>
      </div>
      <Sheet open={opened() === "invite"} title={m.inviteTitle()} onClose={close}>
        <Deferred>
          <Invitation club={props.club} />
        </Deferred>
      </Sheet>
      <Sheet open={opened() === "rules"} title={m.houseRules()} onClose={close}>
        <Deferred>
          <HouseRules terms={props.club.terms} />
        </Deferred>
      </Sheet>
      <Sheet
        open={opened() === "organise" && organises()}
        title={m.organiseTitle()}
        onClose={close}
      >
        <Deferred>
          <Organiser visit={props} onDone={close} />
        </Deferred>
      </Sheet>
      <ConfirmSheet
        open={opened() === "leave"}
        title={m.leaveTitle()}
        action={m.yesLeave()}
        danger
        onConfirm={leave}
        onClose={close}
      >
        {props.club.members.length === 1 ? m.leavingCloses() : m.leavingMeans()}
      </ConfirmSheet>
    </Page>
  );
}

function Join(props: { readonly visit: ClubVisit }): Element {
  const join = (): Promise<Result<unknown>> =>
    props.visit.connection.act("join", { key: props.visit.linkKey ?? undefined });
  return (
    <>
      <Show when={isInApp()}>
        <Deferred>
          <OwnBrowser />
        </Deferred>
      </Show>
      <section class="panel flow">
        <h2>{m.invited()}</h2>
        <NameForm action={m.join()} onSubmit={join}>
          <p>{m.whatAClubIs()}</p>
        </NameForm>
      </section>
    </>
  );
}
