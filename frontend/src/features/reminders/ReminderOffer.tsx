import { Bell } from "lucide-preact";
import { useState } from "preact/hooks";
import type { Daily } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { declined } from "./declined";
import { HourPicker, hourName } from "./HourPicker";
import { choose, fetchReminders, OBSTACLES, obstacle, subscribe } from "./subscribing";

const STREAK_WORTH_KEEPING = 3;
const EARLIEST_OFFERED = 7;

const decline = () => declined.set(true);

function Offer() {
  const reminders = useLoad(fetchReminders, []).data;
  // Someone who has just played has shown when they like to, but must not be woken for it.
  const [hour, setHour] = useState(Math.max(new Date().getHours(), EARLIEST_OFFERED));
  const [isOn, setOn] = useState(false);
  const { run, busy, problem } = useAction();
  if (!reminders || reminders.subscribed) return null;
  const accept = async () => {
    await subscribe(reminders);
    await choose({ deal: true, hour });
    setOn(true);
  };
  if (isOn) {
    const said = t("You will be reminded at {time}. Change that in Account.", {
      time: hourName(hour),
    });
    return (
      <div class="stack note" role="status">
        {said}
      </div>
    );
  }
  return (
    <div class="stack note">
      <div class="reminder-row">
        <strong>{t("A daily reminder, to keep your streak?")}</strong>
        <HourPicker hour={hour} onChange={setHour} />
      </div>
      <div class="tiles">
        <Button icon={Bell} label={t("Remind me")} disabled={busy} onClick={() => run(accept)} />
        <button type="button" onClick={decline}>
          {t("No, thanks")}
        </button>
      </div>
      <ProblemNote problem={problem} />
    </div>
  );
}

/** Offers reminders once a streak is worth keeping, until they are on or were declined here. */
export function ReminderOffer({ daily }: { daily: Daily }) {
  // A refusal in the browser's own question must leave the offer there to explain it.
  const [found] = useState(obstacle);
  if ((daily.streak?.current ?? 0) < STREAK_WORTH_KEEPING || declined.value) return null;
  if (found !== "install") return found ? null : <Offer />;
  return (
    <div class="stack note">
      <p>{t(OBSTACLES.install)}</p>
      <button type="button" onClick={decline}>
        {t("Got it")}
      </button>
    </div>
  );
}
