import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { serverNow } from "../../../net/api";
import type { Level } from "../../../net/types";
import { USUAL_CELLS } from "../../../rules/piles";
import { Segments, Switch } from "../../../ui/controls";
import { capital, clock } from "../../../ui/format";
import { ProblemNote } from "../../../ui/Loaded";
import { useAction } from "../../../ui/useAction";
import { LEVELS } from "../../offline/pocket";
import { CellsPicker } from "../../results/CellsPicker";
import type { Race } from "../race";
import { startText } from "../words";

export type RaceTerms = Pick<
  Race,
  "title" | "deals" | "minutes" | "level" | "cells" | "undo" | "starts_at"
>;

interface Props {
  initial: RaceTerms;
  action: string;
  onSubmit(terms: RaceTerms): Promise<unknown>;
  /** Whether there is a choice between a set start and the host's word. */
  offersSetStart?: boolean;
  /** More switches. */
  children?: ComponentChildren;
}

const AMOUNTS = [
  ["deals", "Deals", 24],
  ["minutes", "Minutes in all", 180],
] as const;

const LEVEL_OPTIONS: [Level | null, string][] = [
  [null, "Any"],
  ...LEVELS.map((level): [Level, string] => [level, capital(level)]),
];

const MINUTE_MS = 60_000;
const QUARTER_MS = 15 * MINUTE_MS;

/** As a `datetime-local` field holds it: in this device's zone, by that day's offset. */
const asLocal = (moment: Date): string =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

export const soon = () => new Date((Math.ceil(serverNow() / QUARTER_MS) + 1) * QUARTER_MS);

/** Sends only a level that was changed: a handicap hides the race's, and that would erase it. */
export const changesTo = (before: RaceTerms, terms: RaceTerms) => ({
  ...terms,
  level: terms.level === before.level ? undefined : terms.level,
});

export function TermsForm({ initial, action, onSubmit, offersSetStart, children }: Props) {
  const { title, deals, minutes, level, cells, undo, starts_at } = initial;
  const [terms, setTerms] = useState({ title, level, cells, undo });
  // Kept as typed, so that a field can be empty on the way to its next value.
  const [amounts, setAmounts] = useState({ deals: String(deals), minutes: String(minutes) });
  const firstStart = starts_at && asLocal(new Date(starts_at));
  const [start, setStart] = useState(firstStart);
  const set = (change: Partial<typeof terms>) => setTerms({ ...terms, ...change });
  const { run, busy, problem } = useAction();
  const hasLevel = terms.cells === USUAL_CELLS;
  const submit = (event: Event) => {
    event.preventDefault();
    run(() =>
      onSubmit({
        ...terms,
        deals: Number(amounts.deals),
        minutes: Number(amounts.minutes),
        level: hasLevel ? terms.level : null,
        // The field drops seconds, and cannot tell the two halves of a repeated hour apart.
        starts_at: start === firstStart ? starts_at : start && new Date(start).toISOString(),
      }),
    );
  };
  return (
    <form onSubmit={submit}>
      <label class="field">
        Title, if you like
        <input
          maxLength={60}
          value={terms.title}
          onInput={(event) => set({ title: event.currentTarget.value })}
        />
      </label>
      <div class="tiles">
        {AMOUNTS.map(([name, label, most]) => (
          <label key={name} class="field">
            {label}
            <input
              type="number"
              required
              min={1}
              max={most}
              value={amounts[name]}
              onInput={(event) => setAmounts({ ...amounts, [name]: event.currentTarget.value })}
            />
          </label>
        ))}
      </div>
      {Number(amounts.deals) > 1 && Number(amounts.minutes) > 0 && (
        <p class="aside">
          That is {clock((Number(amounts.minutes) * MINUTE_MS) / Number(amounts.deals))} for each
          deal. Once the time is up, most deals won leads.
        </p>
      )}
      <CellsPicker value={terms.cells} onChange={(cells) => set({ cells })} />
      {hasLevel && (
        <Segments
          label="Level"
          options={LEVEL_OPTIONS}
          value={terms.level}
          onChange={(level) => set({ level })}
        />
      )}
      <div>
        <Switch label="Allow undo" on={terms.undo} onChange={(undo) => set({ undo })} />
        {children}
        {offersSetStart && (
          <Switch
            label="Start at a set time"
            aside="It starts by itself, and can be joined late."
            on={start !== null}
            onChange={(isSet) => setStart(isSet ? asLocal(soon()) : null)}
          />
        )}
      </div>
      {start !== null && (
        <label class="field">
          Start
          <input
            type="datetime-local"
            required
            min={start === firstStart ? undefined : asLocal(new Date(serverNow() + MINUTE_MS))}
            max="9999-12-31T23:59"
            value={start}
            onInput={(event) => setStart(event.currentTarget.value)}
          />
          <span class="aside">
            {start && `${startText(start)}. `}Each sees it in their own zone.
          </span>
        </label>
      )}
      <ProblemNote problem={problem} />
      <button type="submit" aria-disabled={busy}>
        {action}
      </button>
    </form>
  );
}
