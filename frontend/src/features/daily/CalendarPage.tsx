import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { useMonth } from "../../ui/address";
import { Figures } from "../../ui/controls";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { MonthGoal } from "../ornaments/MonthGoal";
import { Calendar } from "./Calendar";
import { afterMidnightMs, POLL_MS } from "./day";

export function CalendarPage() {
  const [month, setMonth] = useMonth();
  const read = () => call(api.GET("/api/v1/me/calendar/", { params: { query: { month } } }));
  // An earlier date may close, and end the streak, at any hour of the player's day.
  const expiresInMs = () => Math.min(afterMidnightMs(), POLL_MS);
  const calendar = useLive({ read, expiresInMs }, [month]);
  return (
    <Page title={t("Calendar")} narrow>
      <section class="panel stack">
        <h1>{t("Your days")}</h1>
        <Figures
          of={[
            [t("Daily streak"), calendar.data?.streak.current ?? "–"],
            [t("Best daily streak"), calendar.data?.streak.best ?? "–"],
          ]}
        />
        <Calendar from={calendar} month={month} onTurn={setMonth} />
        {calendar.data && <MonthGoal calendar={calendar.data} />}
      </section>
    </Page>
  );
}
