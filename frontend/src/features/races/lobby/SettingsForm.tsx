import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { serverNow } from "../../../net/api";
import type { Level } from "../../../net/types";
import { USUAL_CELLS } from "../../../rules/piles";
import { Segments, Switch } from "../../../ui/controls";
import { clock, startTime } from "../../../ui/format";
import { ProblemNote } from "../../../ui/Loaded";
import { useAction } from "../../../ui/useAction";
import { levelName } from "../../../words/games";
import { phrase, t } from "../../../words/messages";
import { LEVELS } from "../../offline/offlineDeals";
import { CellsPicker } from "../../results/CellsPicker";
import type { Race } from "../race";

export type RaceSettings = Pick<
  Race,
  "title" | "deals" | "minutes" | "level" | "cells" | "undo" | "starts_at"
>;

interface Props {
  initial: RaceSettings;
  action: string;
  onSubmit(settings: RaceSettings): Promise<unknown>;
  /** The host may choose between a set start and starting by hand. */
  offersSetStart?: boolean;
  /** These switches follow the form's own. */
  children?: ComponentChildren;
}

const AMOUNTS = [
  ["deals", phrase("Deals"), 24],
  ["minutes", phrase("Minutes in all"), 180],
] as const;

const MINUTE_MS = 60_000;
const QUARTER_MS = 15 * MINUTE_MS;

/** Writes a moment for a `datetime-local` field: in this device's zone, by that day's offset. */
const asLocal = (moment: Date): string =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);

export const soon = () => new Date((Math.ceil(serverNow() / QUARTER_MS) + 1) * QUARTER_MS);

/** Sends only a level that was changed: a handicap hides the race's, and that would erase it. */
export const changesTo = (before: RaceSettings, settings: RaceSettings) => ({
  ...settings,
  level: settings.level === before.level ? undefined : settings.level,
});

export function SettingsForm({ initial, action, onSubmit, offersSetStart, children }: Props) {
  const { title, deals, minutes, level, cells, undo, starts_at } = initial;
  const [settings, setSettings] = useState({ title, level, cells, undo });
  // These are kept as typed, so that a field can be empty on the way to its next value.
  const [amounts, setAmounts] = useState({ deals: String(deals), minutes: String(minutes) });
  const firstStart = starts_at && asLocal(new Date(starts_at));
  const [start, setStart] = useState(firstStart);
  const set = (change: Partial<typeof settings>) => setSettings({ ...settings, ...change });
  const { run, busy, problem } = useAction();
  const hasLevel = settings.cells === USUAL_CELLS;
  const submit = (event: Event) => {
    event.preventDefault();
    run(() =>
      onSubmit({
        ...settings,
        deals: Number(amounts.deals),
        minutes: Number(amounts.minutes),
        level: hasLevel ? settings.level : null,
        // The field drops seconds, and cannot tell the two halves of a repeated hour apart.
        starts_at: start === firstStart ? starts_at : start && new Date(start).toISOString(),
      }),
    );
  };
  return (
    <form onSubmit={submit}>
      <label class="field">
        {t("Title, if you like")}
        <input
          maxLength={60}
          value={settings.title}
          onInput={(event) => set({ title: event.currentTarget.value })}
        />
      </label>
      <div class="tiles">
        {AMOUNTS.map(([name, label, most]) => (
          <label key={name} class="field">
            {t(label)}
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
          {t("That is {time} for each deal. Once the time is up, most deals won leads.", {
            time: clock((Number(amounts.minutes) * MINUTE_MS) / Number(amounts.deals)),
          })}
        </p>
      )}
      <CellsPicker value={settings.cells} onChange={(cells) => set({ cells })} />
      {hasLevel && (
        <Segments
          label={t("Level")}
          options={[
            [null, t("Any")],
            ...LEVELS.map((level): [Level, string] => [level, levelName(level)]),
          ]}
          value={settings.level}
          onChange={(level) => set({ level })}
        />
      )}
      <div>
        <Switch label={t("Allow undo")} on={settings.undo} onChange={(undo) => set({ undo })} />
        {children}
        {offersSetStart && (
          <Switch
            label={t("Start at a set time")}
            aside={t("It starts by itself, and can be joined late.")}
            on={start !== null}
            onChange={(isSet) => setStart(isSet ? asLocal(soon()) : null)}
          />
        )}
      </div>
      {start !== null && (
        <label class="field">
          {t("Start", { context: "noun" })}
          <input
            type="datetime-local"
            required
            min={start === firstStart ? undefined : asLocal(new Date(serverNow() + MINUTE_MS))}
            max="9999-12-31T23:59"
            value={start}
            onInput={(event) => setStart(event.currentTarget.value)}
          />
          <span class="aside">
            {start
              ? t("{start}. Each sees it in their own zone.", { start: startTime(start) })
              : t("Each sees it in their own zone.")}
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
