/** A running race, for someone without cards: they are done, late, or only looking. */

import { UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { TimeLeft } from "./Clocks";
import { FieldNote, Lanes } from "./field/Lanes";
import { useField } from "./field/useField";
import { WatchLink } from "./Invitation";
import { Joining } from "./Joining";
import { RaceNow } from "./RaceNow";
import { Removing } from "./Removing";
import { type Race, type RaceProps, type Racer, shownOf } from "./race";
import { Terms } from "./Terms";
import { ownNews, raceTitle } from "./words";

/** Removing one brings up the next. */
const MOST_ABSENT_SHOWN = 8;

export function HeldNote({ you }: Race) {
  return you?.held ? (
    <p class="note">
      A win faster than a quarter of a second a move is held, and counts once an admin releases it.
      You have {you.held}.
    </p>
  ) : null;
}

export function UnderWay(props: RaceProps) {
  const { race } = props;
  const [removed, remove] = useState<Racer>();
  const racers = shownOf(race);
  // Otherwise the whole room waits out the time limit for someone who went home.
  const decides = Boolean(race.you?.is_host) && !race.scheduled;
  // The absent rank last, so in a large field no frame tells of them.
  const field = useField(race, decides);
  const absent = decides ? field.racers.filter((each) => !each.started) : [];
  return (
    <>
      {!race.you && !race.removed && race.can_join && (
        <section class="panel">
          <h2>There is still time</h2>
          <p>You get the same deals, and your time counts from the shared start.</p>
          <Joining {...props} />
        </section>
      )}
      <section class="blanket race-cloth">
        <header>
          <h1>
            <bdi>{raceTitle(race)}</bdi>
          </h1>
          <p role="status">{ownNews(race)}</p>
          <TimeLeft race={race} />
        </header>
        <Lanes race={race} racers={racers} />
        <FieldNote race={race} shown={racers.length} />
      </section>
      <section class="panel">
        <HeldNote {...race} />
        <Terms race={race} />
        {absent.slice(-MOST_ABSENT_SHOWN).map((racer) => (
          <Button
            key={racer.id}
            icon={UserX}
            label={`Do not wait for ${racer.player}`}
            onClick={() => remove(racer)}
          />
        ))}
        {/* Among strangers nobody can stop the wait for a rival who has gone. */}
        {race.public && !race.scheduled && race.you?.done && <RaceNow primary />}
        <WatchLink race={race} />
      </section>
      {removed && <Removing {...props} racer={removed} onClose={() => remove(undefined)} />}
    </>
  );
}
