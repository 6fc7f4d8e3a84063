import { createMemo, type Element, For } from "solid-js";
import { USUAL_LEVEL } from "../../shared/game.ts";
import type { Result } from "../../shared/refusal.ts";
import { postClub } from "../client/club/club.ts";
import { requestId, useClient } from "../client/index.ts";
import { type HouseChoices, HouseForm, usualTermsOf } from "../features/club/house-form.tsx";
import * as m from "../features/club/house.messages.ts";
import { NameForm } from "../features/shell/name-form.tsx";
import { Page } from "../features/shell/page.tsx";
import { createEdits } from "../features/terms/terms.ts";
import { loadCovers } from "../games/index.ts";
import { navigate } from "../ui/navigation.ts";
import { USUAL_PACE } from "../ui/terms/pace.ts";

export default function NewClubPage(): Element {
  const usual = createMemo(async (): Promise<HouseChoices> => {
    // The game that needs the most people is the one that most needs a club.
    const games = (await loadCovers()).map(({ rulebook }) => rulebook);
    const [largest] = games.toSorted((a, b) => b.usualSeats - a.usualSeats);
    return {
      ...(await usualTermsOf(largest.id)),
      name: "",
      secondsPerMove: USUAL_PACE,
      bankSeconds: null,
      gamesAtOnce: 1,
      botsAfterSeconds: null,
      botLevel: USUAL_LEVEL,
    };
  });
  const { api } = useClient();
  /** `id` names the request for exactly these choices, so that sending it again founds no second club. */
  const { edits, edit, clear } = createEdits<HouseChoices & { id: string }>(() => "new-club");

  async function found(): Promise<Result<unknown>> {
    const id = edits().id ?? requestId();
    edit({ id });
    const { options, ...choices } = { ...usual(), ...edits(), id };
    const result = await postClub(api, { ...choices, options: { ...options } });
    if (!result.ok) return result;
    clear();
    navigate(`/c/${result.value.id}`);
    return result;
  }

  return (
    <Page
      title={m.foundTitle()}
      banner={
        <>
          <h1>{m.foundTitle()}</h1>
          <p>{m.foundIntro()}</p>
        </>
      }
    >
      <div class="page-columns">
        <div class="panel">
          <NameForm action={m.found()} onSubmit={found}>
            <HouseForm
              choices={{ ...usual(), ...edits() }}
              onChange={(change) => edit({ ...change, id: undefined })}
            />
          </NameForm>
        </div>
        <section class="panel flow">
          <h2>{m.howItWorks()}</h2>
          <ol class="rule-list">
            <For each={[m.stepLink(), m.stepIn(), m.stepTable(), m.stepSeason()]}>
              {(step) => <li>{step}</li>}
            </For>
          </ol>
          <p class="hint">{m.changeLater()}</p>
        </section>
      </div>
    </Page>
  );
}
