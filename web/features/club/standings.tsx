import { Face } from "./faces.tsx";
import "./standings.css";
import { type Element, For, Show } from "solid-js";
import type { MemberView, StandingView } from "../../../shared/protocol/club.ts";
import { questionMark } from "../../../shared/punctuation.messages.ts";
import { Icon } from "../../ui/icon.tsx";
import * as m from "./messages.ts";
import { Shortened } from "./shortened.tsx";
import type { ClubVisit } from "./visit.ts";

/** A past season's rows say nothing of how a member stands today. */
type Row = StandingView & Partial<MemberView>;

export function Standings(props: {
  readonly visit: ClubVisit;
  readonly season: number;
  readonly rows: readonly Row[];
}): Element {
  const isYou = ({ n }: Row): boolean => n === props.visit.club.you;
  return (
    <>
      <Shortened items={props.rows} most={16} keeps={isYou}>
        {(shown) => (
          <table class="club-standings" aria-label={m.standings()}>
            <thead>
              <tr>
                <th scope="col">
                  <span class="visually-hidden">{m.place()}</span>
                </th>
                <th scope="col">{m.member()}</th>
                <th scope="col">{m.played()}</th>
                <th scope="col">{m.wins()}</th>
                <th scope="col">{m.rating()}</th>
              </tr>
            </thead>
            <tbody>
              <For each={shown()} keyed={(row) => row.n}>
                {(row) => <Standing row={row()} you={isYou(row())} />}
              </For>
            </tbody>
          </table>
        )}
      </Shortened>
      <p class="hint">
        {m.ratingMeans()}{" "}
        <Show when={props.rows.some(({ provisional }) => provisional)}>{m.provisionalMeans()}</Show>
      </p>
      <Show when={props.rows.some(({ played }) => played > 0)}>
        <a
          class="button quiet"
          href={props.visit.connection.address("/standings.csv", { season: String(props.season) })}
          download=""
        >
          <Icon name="save" /> {m.downloadCsv()}
        </a>
      </Show>
    </>
  );
}

function Standing(props: { readonly row: Row; readonly you: boolean }): Element {
  const notes = (): string =>
    [
      props.row.organiser && m.organiser(),
      props.row.status && props.row.status !== "out" && m.status({ status: props.row.status }),
    ]
      .filter(Boolean)
      .join(" · ");
  return (
    <tr class={{ you: props.you }}>
      <td>{props.row.place}</td>
      <th scope="row">
        <div>
          <Show when={props.row.status}>
            <Face member={props.row} />
          </Show>
          <span>
            <bdi>{props.row.label ?? props.row.name}</bdi>
            <small>{notes()}</small>
          </span>
        </div>
      </th>
      <td>{props.row.played}</td>
      <td>{props.row.won}</td>
      <td class={{ provisional: props.row.provisional }}>
        {Math.round(props.row.rating)}
        <Show when={props.row.provisional}>
          <span aria-hidden="true">{questionMark()}</span>
          <span class="visually-hidden">{m.provisional()}</span>
        </Show>
      </td>
    </tr>
  );
}
