import { useState } from "preact/hooks";
import { useLoad } from "../../net/useLoad";
import { Switch } from "../../ui/controls";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { useSavedInTurn } from "../../ui/useSavedInTurn";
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
  const { shown, problem, save } = useSavedInTurn(loaded);
  const change = (changes: Partial<Reminders>) => save(changes, () => choose(changes));
  const turn = (subscribed: boolean) => {
    declined.set(subscribed ? null : true);
    save({ subscribed }, () => (subscribed ? subscribe(loaded) : unsubscribe()));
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
