import { ArrowUpRight, GraduationCap, MountainSnow, Play } from "lucide-preact";
import type { Shapes } from "../../net/types";
import { Button, Figures } from "../../ui/controls";
import { localDay } from "../../ui/format";
import { Loaded, ProblemNote, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { levelName } from "../../words/games";
import { t } from "../../words/messages";
import { NoRankNote } from "./ClimbEndings";
import { ClimbLists } from "./ClimbLists";
import { type Climbing, levelOf, useClimbing, useClimbOn } from "./climbing";
import { Mountain } from "./Mountain";

function nextStep(climb: Shapes["Climb"] | null) {
  if (!climb) return { icon: MountainSnow, label: t("Start climbing") };
  if (climb.game.status === "won") return { icon: ArrowUpRight, label: t("Next deal") };
  return { icon: Play, label: t("Continue deal {number}", { number: climb.rung }) };
}

function OwnClimb({ climbing: { latest, best, to_beat, stages } }: { climbing: Climbing }) {
  const climb = latest?.ended_at ? null : latest;
  const { climbOn, busy, problem } = useClimbOn(climb);
  const length = climb?.length ?? 0;
  return (
    <>
      <Mountain length={length} toBeat={climb ? to_beat : best} stages={stages} />
      {latest && (
        <Figures
          of={[
            climb ? [t("This climb"), length] : [t("Last climb"), latest.length],
            [t("Your best"), best],
            [t("Deal {number}", { number: length + 1 }), levelName(levelOf(length + 1, stages))],
          ]}
        />
      )}
      {climb?.held && <NoRankNote latest={climb.game} />}
      <Button {...nextStep(climb)} primary disabled={busy} onClick={climbOn} />
      <ProblemNote problem={problem} />
    </>
  );
}

function EndedClimbs({ climbing: { latest, earlier } }: { climbing: Climbing }) {
  const all = latest ? [{ ...latest, last_game: latest.game.id }, ...earlier] : [];
  const ended = all.flatMap(({ ended_at, ...climb }) => (ended_at ? { ...climb, ended_at } : []));
  if (!ended.length) return null;
  return (
    <section class="panel">
      <h2>{t("Your last climbs")}</h2>
      <ul class="list">
        {ended.map(({ id, length, ended_at, last_game }) => (
          <li key={id}>
            <a href={`/replay/${last_game}?review`}>
              <GraduationCap />
              <span>
                {t(["{count} deal won", "{count} deals won"], { count: length })}
                <span class="aside">
                  {t("Ended {day}. Review its last game.", { day: localDay(ended_at) })}
                </span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function ClimbPage() {
  const climbing = useClimbing();
  return (
    <Page title={t("The climb")}>
      <div class="halves">
        <section class="panel">
          <h1>{t("The climb")}</h1>
          <StaleNote from={climbing} />
          <Loaded from={climbing}>{(found) => <OwnClimb climbing={found} />}</Loaded>
          <ul class="points">
            <li>{t("How many can you win in a row? Each deal is new, and proved winnable.")}</li>
            <li>{t("One try each, with no undo and no hints. They get harder as you go.")}</li>
            <li>
              {t(
                "It ends when you resign or have no move left. Time does not count, so rest for as long as you like.",
              )}
            </li>
          </ul>
        </section>
        <div class="stack">
          <ClimbLists />
          {climbing.data && <EndedClimbs climbing={climbing.data} />}
        </div>
      </div>
    </Page>
  );
}
