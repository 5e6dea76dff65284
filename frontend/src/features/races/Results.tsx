import { ArrowRight, Columns2, GraduationCap, Repeat } from "lucide-preact";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { me } from "../../net/me";
import { Button, LinkButton } from "../../ui/controls";
import { startTime } from "../../ui/format";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { isVisitor } from "../../ui/site";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { Evening } from "./field/Evening";
import { Podium } from "./field/Podium";
import { Ranking } from "./field/Ranking";
import { useWholeField } from "./field/useWholeField";
import { LetVisitorsIn, WatchLink } from "./Invitation";
import { RaceNow } from "./RaceNow";
import { RematchCall } from "./RematchCall";
import { actsAsHost, canBeReplayed, inRace, type Race, type RaceProps } from "./race";
import { SettingsList } from "./SettingsList";
import { ResultNote } from "./UnderWay";
import { placeIn, raceTitle, verdictOf } from "./words";

function Rematch({ race }: { race: Race }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  if (race.rematch) {
    return (
      <LinkButton
        icon={ArrowRight}
        label={t("To the rematch")}
        href={`/races/${race.rematch}`}
        primary
      />
    );
  }
  if (race.public && race.scheduled) {
    return <LinkButton icon={ArrowRight} label={t("More tournaments")} href="/races" primary />;
  }
  if (!race.you || isVisitor(me.value)) return null;
  if (race.public) return <RaceNow primary />;
  const ask = async () => {
    const { id } = await call(api.POST("/api/v1/races/{race_id}/rematch/", inRace(race.id)));
    route(`/races/${id}`);
  };
  return (
    <>
      <Button icon={Repeat} label={t("Rematch")} primary disabled={busy} onClick={() => run(ask)} />
      <ProblemNote problem={problem} />
    </>
  );
}

function LookBack({ race }: { race: Race }) {
  if (race.players.filter(canBeReplayed).length > 1) {
    return (
      <LinkButton icon={Columns2} label={t("Side by side")} href={`/races/${race.id}/compare`} />
    );
  }
  if (!race.game || isVisitor(me.value)) return null;
  const href = race.deals > 1 ? "/history?kind=race" : `/replay/${race.game.id}?review`;
  return <LinkButton icon={GraduationCap} label={t("Review")} href={href} />;
}

export function Results({ race, reload }: RaceProps) {
  const { you, starts_at } = race;
  const { racers, showAll } = useWholeField(race);
  if (!race.finished_at) {
    return (
      <section class="panel form-panel">
        <h1>{t("Time is up")}</h1>
        <Waiting>{t("Counting the last moves…")}</Waiting>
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
          {you?.started && you.rank > 1 && (
            <p>{t("You came {place}.", { place: placeIn(you.rank, race.started) })}</p>
          )}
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
            {starts_at && <span class="aside">{startTime(starts_at)}</span>}
          </h2>
          <SettingsList race={race} />
          <ResultNote {...race} />
          <Ranking race={race} racers={racers} />
          {showAll}
          {race.visitors && actsAsHost(race) && <LetVisitorsIn race={race} reload={reload} />}
        </section>
      </div>
    </div>
  );
}
