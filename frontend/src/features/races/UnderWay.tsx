/** This is a running race for someone without cards: they are done, late, or only looking. */

import { Flag, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { CheckLink } from "../moderation/CheckLink";
import { TimeLeft } from "./Clocks";
import { FieldNote, Lanes } from "./field/Lanes";
import { useField } from "./field/useField";
import { WatchLink } from "./Invitation";
import { Joining } from "./Joining";
import { RaceNow } from "./RaceNow";
import { Removing } from "./Removing";
import {
  actsAsHost,
  canBeRemoved,
  inRace,
  leadersAndViewer,
  type Race,
  type RaceProps,
  type Racer,
  runsToLimit,
} from "./race";
import { SettingsList } from "./SettingsList";
import { ownNews, raceTitle } from "./words";

/** Removing one brings up the next. */
const MOST_ABSENT_SHOWN = 8;

/** Says why a result of one's own does not count as one would expect. */
export function ResultNote({ you, rated, game }: Race) {
  if (you?.began_as_guest && rated && !you.held) {
    return (
      <p class="note">{t("You began this race as a guest, so it does not change your rating.")}</p>
    );
  }
  return you?.held ? (
    <p class="note">
      {t(
        [
          "{count} win of yours has no rank for now. It counts if it is released.",
          "{count} wins of yours have no rank for now. Each counts if it is released.",
        ],
        { count: you.held },
      )}{" "}
      <CheckLink latest={game} />
    </p>
  ) : null;
}

function StopWaiting({ race, reload }: RaceProps) {
  const { run, busy, problem } = useAction();
  const finish = () => call(api.POST("/api/v1/races/{race_id}/finish/", inRace(race.id)));
  return (
    <>
      <Button
        icon={Flag}
        label={t("Stop waiting")}
        primary
        disabled={busy}
        onClick={() => run(() => finish().then(reload))}
      />
      <ProblemNote problem={problem} />
    </>
  );
}

export function UnderWay(props: RaceProps) {
  const { race } = props;
  const [removed, remove] = useState<Racer>();
  const racers = leadersAndViewer(race);
  // Otherwise the whole room waits out the time limit for someone who went home.
  const canFinish = race.can_stop_waiting && race.you?.done;
  const decides = actsAsHost(race) && !runsToLimit(race) && !canFinish;
  // The absent rank last, so in a large field no frame tells of them.
  const field = useField(race, decides);
  const absent = decides ? field.racers.filter((each) => !each.started && canBeRemoved(each)) : [];
  return (
    <>
      {!race.you && !race.removed && race.can_join && (
        <section class="panel">
          <h2>{t("There is still time")}</h2>
          <p>{t("You get the same deals, and your time counts from the shared start.")}</p>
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
        {canFinish && <StopWaiting {...props} />}
      </section>
      <section class="panel">
        <ResultNote {...race} />
        <SettingsList race={race} />
        {absent.slice(-MOST_ABSENT_SHOWN).map((racer) => (
          <Button
            key={racer.id}
            icon={UserX}
            label={t("Do not wait for {name}", { name: racer.player })}
            onClick={() => remove(racer)}
          />
        ))}
        {race.public && !race.scheduled && race.you?.done && <RaceNow primary />}
        <WatchLink race={race} />
      </section>
      {removed && <Removing {...props} racer={removed} onClose={() => remove(undefined)} />}
    </>
  );
}
