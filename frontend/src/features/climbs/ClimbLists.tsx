import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import { accountPage } from "../../ui/accountPage";
import { useChoice } from "../../ui/address";
import { Segments } from "../../ui/controls";
import { localDay } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { t } from "../../words/messages";
import { RankTable } from "../results/RankTable";
import "./climb-lists.css";

const LISTS = {
  under_way: { label: "Under way", empty: "Nobody is on the mountain just now." },
  month: { label: "This month", empty: "Nobody has won a deal of a climb this month." },
  ever: { label: "Best ever", empty: "Nobody has climbed yet." },
};
type List = keyof typeof LISTS;
const OPTIONS = Object.entries(LISTS).map(([list, { label }]) => [list, label] as [List, string]);

const POLL_MS = 60_000;

export function ClimbLists() {
  const [of, show] = useChoice("list", OPTIONS);
  const read = () => call(api.GET("/api/v1/climbs/standings/", { params: { query: { of } } }));
  const list = useLive({ read, expiresInMs: () => POLL_MS }, [of]);
  return (
    <section class="panel climb-lists">
      <h2>{t("The longest climbs")}</h2>
      <Segments<List> label={t("List")} options={OPTIONS} value={of} onChange={show} />
      <StaleNote from={list} />
      <Loaded from={list}>
        {({ results, me: own }) =>
          results.length ? (
            <RankTable
              rows={results}
              own={own}
              columns={{ Deals: (row) => row.length, Reached: (row) => localDay(row.reached_at) }}
            />
          ) : (
            <Empty>
              <p>{LISTS[of].empty}</p>
            </Empty>
          )
        }
      </Loaded>
      {me.value.is_guest && (
        <p class="aside">
          <a href={accountPage("signup")}>{t("Sign up")}</a> to be on the lists. Your climb comes
          with you.
        </p>
      )}
      {me.value.hidden && <p class="aside">{t("You are hidden from public boards.")}</p>}
    </section>
  );
}
