/** The addresses that lead to a table. */

import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call, Problem } from "../net/api";
import { fetchGame, gameForTable, inGame } from "../net/games";
import { useDealer } from "../play/dealing";
import { Room } from "../play/Room";
import { MoveList } from "../replay/MoveList";
import { Replay } from "../replay/Replay";
import { ReplayView } from "../replay/ReplayView";
import { usePlayback } from "../replay/usePlayback";
import { firstStep, stepsThrough } from "../rules/log";
import type { Position } from "../rules/piles";
import { dayName, dealId, gameTitle } from "../ui/format";
import { Loaded } from "../ui/Loaded";
import { type Loading, useLoad } from "../ui/useAsync";
import { fetchPostMortem } from "./daily/PostMortem";
import { useTitle } from "./Page";

function Doorway<T>({
  from,
  children,
}: {
  from: Loading<T>;
  children(data: T): ComponentChildren;
}) {
  if (from.data !== undefined) return <>{children(from.data)}</>;
  return (
    <main class="page narrow doorway">
      <h1 class="unseen">Snowberry</h1>
      <Loaded from={from} framed>
        {children}
      </Loaded>
    </main>
  );
}

function Redirect({ to }: { to: string }) {
  const { route } = useLocation();
  useEffect(() => route(to, true), [to]);
  return null;
}

export function PlayPage({ id }: { id: string }) {
  const game = useLoad(() => gameForTable(id), [id]);
  useTitle(game.data ? gameTitle(game.data) : "");
  return (
    <Doorway from={game}>
      {(found) => (found.mine ? <Room key={id} game={found} /> : <Redirect to={`/replay/${id}`} />)}
    </Doorway>
  );
}

export function DealPage({ id }: { id: string }) {
  return <DealLink key={id} deal={dealId(id, false) ?? id} />;
}

function DealLink({ deal }: { deal: string }) {
  const { start, problem } = useDealer();
  // Opening a friend's link a second time goes back to the game that the first began.
  const open = () => start({ deal }, { resumes: (game) => game.deal === deal, redirects: true });
  useEffect(() => void open(), []);
  return problem ? <Doorway from={{ problem, reload: open }}>{() => null}</Doorway> : null;
}

export function ReplayPage({ id }: { id: string }) {
  const record = useLoad(async () => {
    const game = await fetchGame(id);
    const log = await call(api.GET("/api/v1/games/{game_id}/actions/", inGame(id)));
    return { game, actions: log.results.slice(0, game.seq).map((action) => action.do) };
  }, [id]);
  useTitle("Replay");
  return (
    <Doorway from={record}>
      {(found) => <Replay key={`${id} ${found.game.seq}`} {...found} onMovedOn={record.reload} />}
    </Doorway>
  );
}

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
      title={`Daily, ${dayName(date, "short")}`}
      back={{ href: `/daily/${date}`, label: "The day" }}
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
    const { start, par_line, findings } = await fetchPostMortem(date);
    if (line === "par") return { start, name: "Par: the shortest line found", moves: par_line };
    if (line === "trap" && findings?.trap) {
      return { start, name: "Into the day’s trap", moves: findings.trap.line };
    }
    throw new Problem({ code: "not_found", detail: "That day has no such line." });
  }, [date, line]);
  return <Doorway from={found}>{(data) => <Line key={line} date={date} {...data} />}</Doorway>;
}
