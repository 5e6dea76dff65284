/** Race now waits for a rival, and offers computers when nobody comes. */

import { ArrowRight, Bot, Zap } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { Button, Segments } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote, Waiting } from "../../ui/Loaded";
import { load, store } from "../../ui/storage";
import { useAction } from "../../ui/useAction";
import { phrase, t } from "../../words/messages";
import { lastNickname, leaveRace } from "./entering";
import { minuteCount } from "./words";

type Pace = NonNullable<Shapes["Seeking"]["pace"]>;

const MINUTES: Record<Pace, number> = { gentle: 7, steady: 4, brisk: 2 };
const PACE_NAMES = { gentle: phrase("Gentle"), steady: phrase("Steady"), brisk: phrase("Brisk") };
const PACES = Object.keys(MINUTES) as Pace[];
const KEY = "pace";
const ASK_EVERY_MS = 1000;
const ALONE_MS = 4000;

const seek = (pace?: Pace) =>
  call(api.POST("/api/v1/races/now/", { body: { nickname: lastNickname(), pace } }));

/** If it is lost, the server still takes a few seconds of silence to mean the same. */
const stop = () => void api.DELETE("/api/v1/races/now/", { keepalive: true }).catch(() => {});

function Computers({ onRace }: { onRace(id: string | null): void }) {
  const [pace, setPace] = useState(() => PACES.find((each) => each === load(KEY)) ?? "steady");
  const { run, busy, problem } = useAction();
  const begin = async () => {
    store(KEY, pace);
    onRace((await seek(pace)).race);
  };
  return (
    <>
      <Segments
        label={t("The computers’ pace")}
        options={PACES.map((each): [Pace, string] => [each, t(PACE_NAMES[each])])}
        value={pace}
        onChange={setPace}
      />
      <p class="aside">
        {t("Three computers, which each take about {minutes}. The race is unrated.", {
          minutes: minuteCount(MINUTES[pace]),
        })}
      </p>
      <Button
        icon={Bot}
        label={t("Race computers")}
        primary
        disabled={busy}
        onClick={() => run(begin)}
      />
      <ProblemNote problem={problem} />
    </>
  );
}

interface UnfinishedProps {
  id: string;
  onReturn(): void;
  onLeft(): void;
}

function Unfinished({ id, onReturn, onLeft }: UnfinishedProps) {
  const { run, busy, problem } = useAction();
  return (
    <>
      <p>{t("You have not finished your last race, and its clock is still running.")}</p>
      <Button icon={ArrowRight} label={t("Go back to it")} primary onClick={onReturn} />
      <Button
        icon={Zap}
        label={t("Resign it and race again")}
        disabled={busy}
        onClick={() => run(() => leaveRace(id).then(onLeft))}
      />
      <ProblemNote problem={problem} />
    </>
  );
}

function Seeking({ onClose }: { onClose(): void }) {
  const { route } = useLocation();
  const { data, problem, reload } = useLive(
    { read: () => seek(), expiresInMs: () => ASK_EVERY_MS },
    [],
  );
  const [isAlone, setAlone] = useState(false);
  const enter = (id?: string | null) => {
    if (!id) return;
    onClose();
    route(`/races/${id}`);
  };
  const unfinished = data?.is_under_way ? data.race : null;
  useEffect(() => enter(unfinished ? null : data?.race), [data?.race]);
  useEffect(() => {
    if (unfinished) return;
    const timer = setTimeout(() => setAlone(true), ALONE_MS);
    return () => clearTimeout(timer);
  }, [unfinished]);
  useEffect(() => {
    addEventListener("pagehide", stop);
    return () => {
      removeEventListener("pagehide", stop);
      stop();
    };
  }, []);
  if (unfinished) {
    return (
      <Dialog title={t("Race now")} onClose={onClose}>
        <Unfinished id={unfinished} onReturn={() => enter(unfinished)} onLeft={reload} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("Race now")} onClose={onClose}>
      <ProblemNote problem={problem} />
      {!problem && (
        <Waiting>
          {isAlone
            ? t("Nobody else is here yet. Wait on, or race computers.")
            : t("Looking for a rival…")}
        </Waiting>
      )}
      {((isAlone && data) || problem?.code === "barred") && <Computers onRace={enter} />}
    </Dialog>
  );
}

export function RaceNow({ primary }: { primary?: boolean }) {
  const [isSeeking, setSeeking] = useState(false);
  return (
    <>
      <Button icon={Zap} label={t("Race now")} primary={primary} onClick={() => setSeeking(true)} />
      {isSeeking && <Seeking onClose={() => setSeeking(false)} />}
    </>
  );
}
