import { Medal } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../../ui/controls";
import { t } from "../../../words/messages";

import type { Race, Racer } from "../race";
import { type Column, RacerTable } from "./Ranking";
import { FIELD_PAGE, useField } from "./useField";

const MOST_SHOWN = 10;

const lead = (one: Racer, other: Racer) =>
  one.evening_points - other.evening_points || one.evening_wins - other.evening_wins;

/** Shows the running score of a race and those that it is a rematch of. */
export function Evening({ race }: { race: Race }) {
  const [isAskedFor, ask] = useState(false);
  // A crowd's pages must not all read the whole crowd, nor anyone's read it at each frame.
  const isWanted = race.round > 1 && (isAskedFor || race.size <= FIELD_PAGE);
  const { racers } = useField(race, isWanted, `${race.size} ${race.finished_at}`);
  if (race.round === 1) return null;
  if (!isWanted)
    return <Button icon={Medal} label={t("The evening’s score")} onClick={() => ask(true)} />;
  const sorted = racers.toSorted((one, other) => lead(other, one));
  const rows = sorted
    .filter(({ id }, index) => index < MOST_SHOWN || id === race.you?.id)
    .map((racer): [number, Racer] => [sorted.findIndex((each) => !lead(each, racer)) + 1, racer]);
  const columns: Column[] = [
    [t("Wins", { context: "races won" }), (racer) => racer.evening_wins],
    [t("Points"), (racer) => <strong>{racer.evening_points}</strong>],
  ];
  const count = race.finished_at ? race.round : race.round - 1;
  return (
    <section class="panel evening">
      <h2>
        {t(["The evening, after {count} race", "The evening, after {count} races"], { count })}
      </h2>
      <RacerTable race={race} rows={rows} columns={columns} />
      <p class="aside">{t("A point for each rival beaten.")}</p>
    </section>
  );
}
