import { useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../../net/api";
import { useLoad } from "../../net/useLoad";
import { Switch } from "../../ui/controls";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { t } from "../../words/messages";
import { declined } from "./declined";
import { HourPicker } from "./HourPicker";
import {
  choose,
  fetchReminders,
  OBSTACLES,
  obstacle,
  type Reminders,
  subscribe,
  unsubscribe,
} from "./subscribing";

function Switches({ loaded }: { loaded: Reminders }) {
  const [shown, setShown] = useState(loaded);
  const [problem, setProblem] = useState<Problem>();
  const saving = useRef({ saved: loaded, left: 0, last: Promise.resolve() }).current;
  // A change is shown at once, and sent after the one before it.
  const show = (changes: Partial<Reminders>, send: () => Promise<Reminders>) => {
    setProblem(undefined);
    setShown((old) => ({ ...old, ...changes }));
    const save = async () => {
      try {
        saving.saved = await send();
      } catch (error) {
        setProblem(asProblem(error));
      }
      if (--saving.left === 0) setShown({ ...saving.saved });
    };
    saving.last = saving.left++ ? saving.last.then(save) : save();
  };
  const change = (changes: Partial<Reminders>) => show(changes, () => choose(changes));
  const turn = (subscribed: boolean) => {
    declined.set(subscribed ? null : true);
    show({ subscribed }, () => (subscribed ? subscribe(loaded) : unsubscribe()));
  };
  const kind = (name: "deal" | "streak" | "tournament" | "inbox", label: string) => (
    <Switch label={label} on={shown[name]} onChange={(on) => change({ [name]: on })} />
  );
  return (
    <div>
      <Switch label={t("Remind me on this device")} on={shown.subscribed} onChange={turn} />
      <ProblemNote problem={problem} />
      {shown.subscribed && (
        <>
          {kind("deal", t("The day’s deal, if I have not played it"))}
          {shown.deal && (
            <div class="reminder-row">
              <span aria-hidden="true">{t("Hour of the reminder")}</span>
              <HourPicker hour={shown.hour} onChange={(hour) => change({ hour })} />
            </div>
          )}
          {kind("streak", t("My streak is about to end"))}
          {kind("tournament", t("My tournament is about to start"))}
          {kind("inbox", t("Something new is in my inbox"))}
          <p class="aside">{t("You get at most one of each a day.")}</p>
        </>
      )}
    </div>
  );
}

function Available() {
  const reminders = useLoad(fetchReminders, []);
  return <Loaded from={reminders}>{(loaded) => <Switches loaded={loaded} />}</Loaded>;
}

export function ReminderSettings() {
  const [found] = useState(obstacle);
  return (
    <section class="panel">
      <h2>{t("Reminders")}</h2>
      {found ? <p class="aside">{t(OBSTACLES[found])}</p> : <Available />}
    </section>
  );
}
