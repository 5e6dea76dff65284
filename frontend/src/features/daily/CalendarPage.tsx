import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { useMonth } from "../../ui/address";
import { Figures } from "../../ui/controls";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { MonthGoal } from "../ornaments/MonthGoal";
import { Calendar } from "./Calendar";
import { afterMidnightMs } from "./day";

export function CalendarPage() {
  const [month, setMonth] = useMonth();
  const read = () => call(api.GET("/api/v1/me/calendar/", { params: { query: { month } } }));
  const calendar = useLive({ read, expiresInMs: afterMidnightMs }, [month]);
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
