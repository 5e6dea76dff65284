import { useMemo } from "preact/hooks";
import { Problem } from "../../net/api";
import { useLoad } from "../../net/useLoad";
import { firstStep, stepsThrough } from "../../rules/log";
import type { Position } from "../../rules/piles";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { t } from "../../words/messages";
import { MoveList } from "../playback/MoveList";
import { ReplayView } from "../playback/ReplayView";
import { usePlayback } from "../playback/usePlayback";
import { parLabel } from "../results/par";
import { dayTitle } from "./day";
import { fetchPostMortem } from "./PostMortem";

interface LineProps {
  date: string;
  name: string;
  start: Position;
  moves: string[];
}

function Line({ date, name, start, moves }: LineProps) {
  const steps = useMemo(() => stepsThrough(firstStep(start), moves), []);
  const playback = usePlayback(steps);
  useTitle(name);
  return (
    <ReplayView
      title={t("{title}", { title: dayTitle(date) })}
      back={{ href: `/daily/${date}`, label: t("The day") }}
      playback={playback}
    >
      <section class="panel">
        <h2>{name}</h2>
        <MoveList steps={steps} actions={moves} playback={playback} />
      </section>
    </ReplayView>
  );
}

export function DayLinePage({ date, line }: { date: string; line: string }) {
  const found = useLoad(async () => {
    const { start, par_line, par_proved, findings } = await fetchPostMortem(date);
    if (line === "par") {
      return { start, name: parLabel(par_line.length, par_proved), moves: par_line };
    }
    if (line === "trap" && findings?.trap) {
      return { start, name: t("Into the day’s trap"), moves: findings.trap.line };
    }
    throw new Problem({ code: "not_found", detail: t("That day has no such line.") });
  }, [date, line]);
  return (
    <LoadedScreen from={found}>{(data) => <Line key={line} date={date} {...data} />}</LoadedScreen>
  );
}
