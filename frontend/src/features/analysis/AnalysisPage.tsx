/** Here the player gives a position: by its number, as text, or card by card. */

import { Hand, Play, Search } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isAway, whyAway } from "../../net/api";
import type { Shapes } from "../../net/types";
import { Table } from "../../table/Table";
import { LinkButton, Segments } from "../../ui/controls";
import { dealId } from "../../ui/format";
import { ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { prefer, preferences } from "../../ui/preferences";
import { useAction } from "../../ui/useAction";
import { type Phrase, phrase, t } from "../../words/messages";
import { NUMBERINGS } from "../dealing/DealByNumber";
import { CellsPicker } from "../results/CellsPicker";
import { analysisAddress, givenOf } from "./address";
import { type Reading, read } from "./asking";
import { typedText } from "./drafts";
import { PassedOver, Unplayable } from "./ReadingNotes";
import { TextField } from "./TextField";
import "./analysis.css";

type Choices = Pick<Shapes["ToRead"], "layout" | "cells">;

const layouts = (): [Choices["layout"], string][] => [
  [undefined, t("Either way")],
  ["rows", t("In rows")],
  ["columns", t("In columns")],
];

const ASSUMED: Record<Shapes["Assumption"], Phrase> = {
  rows: phrase(
    "Each line was read as a row across the table. If it is a column, choose “In columns”.",
  ),
  columns: phrase(
    "Each line was read as a column. If it is a row across the table, choose “In rows”.",
  ),
  dealing_order: phrase(
    "The cards were read in the order of dealing. If they go column by column, choose “In columns”.",
  ),
  gaps_last: phrase("Every gap was taken to be at the end of its row. If not, write -- for each."),
  made_up: phrase(
    "Each line was read as a column, though no deal leads to such columns. If it is a row, choose “In rows”.",
  ),
  fewer_cells: phrase(
    "The cells shown were taken to be all that there are. If not, choose how many.",
  ),
};

interface PreviewProps {
  reading: Reading;
  onCells(cells: number): void;
}

function Preview({ reading, onCells }: PreviewProps) {
  const { start, assumptions, deal, line, unplayable } = reading;
  const given = givenOf(start, deal);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "start" });
  }, []);
  const longest = Math.max(7, ...start.columns.map((column) => column.length));
  return (
    <section class="panel previewing">
      <h2 ref={heading} tabIndex={-1}>
        {deal ? t("Deal {deal}", { deal }) : t("Is this your board?")}
      </h2>
      <div class="blanket preview" style={{ "--longest": longest }}>
        <Table position={start} longest={longest} />
      </div>
      {assumptions.map((each) => (
        <p key={each} class="note" role="status">
          {t(ASSUMED[each])}
        </p>
      ))}
      <Unplayable reading={reading} />
      <PassedOver reading={reading} />
      <CellsPicker value={start.cells.length} onChange={onCells} />
      {line.length > 0 && (
        <LinkButton
          icon={Play}
          label={
            unplayable
              ? t(["Replay the {count} move before that", "Replay the {count} moves before that"], {
                  count: line.length,
                })
              : t(["Replay the {count} move", "Replay the {count} moves"], { count: line.length })
          }
          href={analysisAddress(given, line)}
          primary
        />
      )}
      <LinkButton
        icon={Search}
        label={t("Can it be won?")}
        href={analysisAddress(given)}
        primary={!line.length}
      />
    </section>
  );
}

export function AnalysisPage() {
  const { run, busy, problem } = useAction();
  const [choices, setChoices] = useState<Choices>({});
  const [shown, setShown] = useState<{ text: string; reading: Reading }>();
  const text = typedText.value ?? "";
  // A number may be typed with spaces in it, but digits on another line are moves.
  const isNumber = !text.trim().includes("\n") && dealId(text, false) !== null;
  const namesNumbering = dealId(text, false) === dealId(text, true);
  const show = (changes: Choices = {}) =>
    run(async () => {
      const chosen = { ...choices, ...changes };
      const deal = isNumber && dealId(text, preferences.value.microsoftNumbers);
      setChoices(chosen);
      try {
        setShown({
          text,
          reading: await read({ ...chosen, ...(deal ? { deal } : { board: text }) }),
        });
      } catch (error) {
        // Too few cells leave the board in view, and with it the way to choose more.
        if (changes.cells === undefined) setShown(undefined);
        setChoices({ layout: chosen.layout });
        throw error;
      }
    });
  const submit = (event: Event) => {
    event.preventDefault();
    show();
  };
  return (
    <Page title={t("Analysis")} narrow>
      <form class="panel" onSubmit={submit}>
        <h1>{t("Analysis")}</h1>
        <p>{t("Stuck in a game, here or elsewhere? See whether it can be won, and how.")}</p>
        {isAway.value && !problem && <ProblemNote problem={whyAway.value} />}
        <TextField
          label={t("A deal number or a board, and any solution")}
          example={`617\n\n${t("or a line for each column:")}\n4C 2C 9C 8C QS 4S 2H`}
          rows={text.includes("\n") ? 10 : 4}
          value={text}
          isOneLine={isNumber}
          onChange={(typed) => {
            typedText.set(typed);
            setChoices({ layout: choices.layout });
          }}
        />
        {isNumber && !namesNumbering && (
          <Segments
            label={t("Numbering")}
            options={NUMBERINGS}
            value={preferences.value.microsoftNumbers}
            onChange={(microsoftNumbers) => {
              prefer({ microsoftNumbers });
              show();
            }}
          />
        )}
        {!isNumber && text.trim() && (
          <Segments
            label={t("How the board is written")}
            options={layouts()}
            value={choices.layout}
            onChange={(layout) => show({ layout })}
          />
        )}
        <ProblemNote problem={problem} />
        <button type="submit" aria-disabled={busy}>
          {t("Show the board")}
        </button>
        <LinkButton icon={Hand} label={t("Set up the cards by hand")} href="/analysis/cards" />
      </form>
      {shown?.text === text && <Preview {...shown} onCells={(cells) => show({ cells })} />}
    </Page>
  );
}
