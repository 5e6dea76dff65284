/** Shows a hundred deal numbers at a time, with those that the player has won. */

import { Check, CircleDashed } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { Pager, Segments } from "../../ui/controls";
import { dealId } from "../../ui/format";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { prefer, preferences } from "../../ui/preferences";
import { phrase, t } from "../../words/messages";
import { NUMBERINGS, notANumber } from "../dealing/DealByNumber";
import { labelWithCells } from "../results/cells";
import { numberAddress } from "../results/deal";
import "./numbers.css";

const BLOCK = 100;
const MARKS = { won: <Check />, tried: <CircleDashed /> };

const TILE_LABELS = {
  won: phrase("Deal {deal}, won"),
  tried: phrase("Deal {deal}, tried"),
  unplayed: phrase("Deal {deal}, not played"),
};

const digitsOf = (deal: string) => deal.replace("ms-", "");

function Tile({ deal, outcome }: Shapes["Number"]) {
  const label = t(TILE_LABELS[outcome ?? "unplayed"], { deal });
  return (
    <li>
      <a
        href={numberAddress(deal, preferences.value.cells)}
        class={outcome ?? undefined}
        aria-label={label}
      >
        {digitsOf(deal)}
        {outcome && MARKS[outcome]}
      </a>
    </li>
  );
}

function Block({ numbers, goTo }: { numbers: Shapes["Number"][]; goTo(number: number): void }) {
  const first = Number(digitsOf(numbers[0]?.deal ?? ""));
  const last = first + numbers.length - 1;
  const won = numbers.filter(({ outcome }) => outcome === "won").length;
  return (
    <>
      <Pager
        unit="hundred"
        onBack={first > 1 ? () => goTo(first - BLOCK) : undefined}
        onOn={numbers.length === BLOCK ? () => goTo(first + BLOCK) : undefined}
      >
        {won
          ? t("{first} to {last}: {count} won", { first, last, count: won })
          : t("{first} to {last}: none won", { first, last })}
      </Pager>
      <ul class="numbers" style={{ "--digits": String(last).length }}>
        {numbers.map((number) => (
          <Tile key={number.deal} {...number} />
        ))}
      </ul>
      <p class="aside">
        {t("A tick is a win, and a ring a game that you began. Pick a number to play it.")}
      </p>
    </>
  );
}

export function NumbersPage() {
  const { route, query } = useLocation();
  const at = dealId(query.at ?? "", false) ?? (preferences.value.microsoftNumbers ? "ms-1" : "1");
  const isMicrosoft = at.startsWith("ms-");
  const [typed, setTyped] = useState("");
  const [isMistyped, setMistyped] = useState(false);
  const { cells } = preferences.value;
  const read = () => call(api.GET("/api/v1/me/numbers/", { params: { query: { at, cells } } }));
  const block = useLive({ read }, [at, cells]);
  const goTo = (number: string | number, microsoft = isMicrosoft) => {
    const deal = dealId(String(number), microsoft);
    setMistyped(!deal);
    if (deal) route(`/history/numbers?at=${deal}`, true);
  };
  return (
    <Page title={t("Numbers won")} narrow>
      <section class="panel">
        <h1>{labelWithCells(phrase("Numbers won"), cells)}</h1>
        <form
          class="find-number"
          onSubmit={(event) => {
            event.preventDefault();
            goTo(typed);
          }}
        >
          <Segments
            label={t("Numbering")}
            options={NUMBERINGS}
            value={isMicrosoft}
            onChange={(microsoftNumbers) => {
              prefer({ microsoftNumbers });
              goTo(1, microsoftNumbers);
            }}
          />
          <label class="field">
            {t("Go to number")}
            <input
              inputMode="numeric"
              autoComplete="off"
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </label>
          <button type="submit">{t("Show")}</button>
        </form>
        {isMistyped && <ProblemNote problem={notANumber()} />}
        <Loaded from={block}>{({ results }) => <Block numbers={results} goTo={goTo} />}</Loaded>
      </section>
    </Page>
  );
}
