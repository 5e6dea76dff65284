import { ArrowRight, Columns2, GraduationCap, Repeat } from "lucide-preact";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { Button, LinkButton } from "../../ui/controls";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { Evening } from "./field/Evening";
import { Podium } from "./field/Podium";
import { Standings } from "./field/Standings";
import { useWholeField } from "./field/useWholeField";
import { WatchLink } from "./Invitation";
import { RaceNow } from "./RaceNow";
import { RematchCall } from "./RematchCall";
import { canBeReplayed, inRace, type Race, type RaceProps } from "./race";
import { Terms } from "./Terms";
import { ResultNote } from "./UnderWay";
import { placeIn, raceTitle, startText, verdictOf } from "./words";

function Rematch({ race }: { race: Race }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  if (race.rematch) {
    return (
      <LinkButton
        icon={ArrowRight}
        label="To the rematch"
        href={`/races/${race.rematch}`}
        primary
      />
    );
  }
  if (race.public && race.scheduled) {
    return <LinkButton icon={ArrowRight} label="More tournaments" href="/races" primary />;
  }
  if (!race.you) return null;
  if (race.public) return <RaceNow primary />;
  const ask = async () => {
    const { id } = await call(api.POST("/api/v1/races/{race_id}/rematch/", inRace(race.id)));
    route(`/races/${id}`);
  };
  return (
    <>
      <Button icon={Repeat} label="Rematch" primary disabled={busy} onClick={() => run(ask)} />
      <ProblemNote problem={problem} />
    </>
  );
}

function LookBack({ race }: { race: Race }) {
  if (race.players.filter(canBeReplayed).length > 1) {
    return <LinkButton icon={Columns2} label="Side by side" href={`/races/${race.id}/compare`} />;
  }
  if (!race.game) return null;
  const href = race.deals > 1 ? "/history?kind=race" : `/replay/${race.game.id}?review`;
  return <LinkButton icon={GraduationCap} label="Review" href={href} />;
}

export function Results({ race }: RaceProps) {
  const { you, starts_at } = race;
  const { racers, showAll } = useWholeField(race);
  if (!race.finished_at) {
    return (
      <section class="panel form-panel">
        <h1>Time is up</h1>
        <Waiting>Counting the last moves…</Waiting>
      </section>
    );
  }
  return (
    <div class="halves">
      <section class="blanket race-cloth">
        <header>
          {race.title && (
            <p>
              <bdi>{raceTitle(race)}</bdi>
            </p>
          )}
          <h1>
            <bdi>{verdictOf(race)}</bdi>
          </h1>
          {you?.started && you.rank > 1 && <p>You came {placeIn(you.rank, race.started)}.</p>}
        </header>
        <Podium race={race} />
        <Rematch race={race} />
        <RematchCall race={race} isTold />
        <div class="tiles">
          <LookBack race={race} />
          <WatchLink race={race} />
        </div>
      </section>
      <div class="stack">
        <Evening race={race} />
        <section class="panel">
          <h2>
            <bdi>{raceTitle(race)}</bdi>
            {starts_at && <span class="aside">{startText(starts_at)}</span>}
          </h2>
          <Terms race={race} />
          <ResultNote {...race} />
          <Standings race={race} racers={racers} />
          {showAll}
        </section>
      </div>
    </div>
  );
}
