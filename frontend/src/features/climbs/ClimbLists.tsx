import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import { accountPage } from "../../ui/accountPage";
import { useChoice } from "../../ui/address";
import { Segments } from "../../ui/controls";
import { localDay } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { phrase, t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { Report } from "../moderation/Report";
import { RankTable } from "../results/RankTable";
import "./climb-lists.css";

const LISTS = {
  under_way: { label: phrase("Under way"), empty: phrase("Nobody is on the mountain just now.") },
  month: {
    label: phrase("This month"),
    empty: phrase("Nobody has won a deal of a climb this month."),
  },
  ever: { label: phrase("Best ever"), empty: phrase("Nobody has climbed yet.") },
};
type List = keyof typeof LISTS;

const POLL_MS = 60_000;

export function ClimbLists() {
  const options = Object.entries(LISTS).map(
    ([list, { label }]) => [list, t(label)] as [List, string],
  );
  const [of, show] = useChoice("list", options);
  const read = () => call(api.GET("/api/v1/climbs/standings/", { params: { query: { of } } }));
  const list = useLive({ read, expiresInMs: () => POLL_MS }, [of]);
  return (
    <section class="panel climb-lists">
      <h2>{t("The longest climbs")}</h2>
      <Segments<List> label={t("List")} options={options} value={of} onChange={show} />
      <StaleNote from={list} />
      <Loaded from={list}>
        {({ results, me: own }) =>
          results.length ? (
            <RankTable
              rows={results}
              own={own}
              columns={{
                [t("Deals")]: (row) => row.length,
                [t("Reached")]: (row) => localDay(row.reached_at),
              }}
              actions={(row) => <Report player={row.player} />}
            />
          ) : (
            <Empty>
              <p>{t(LISTS[of].empty)}</p>
            </Empty>
          )
        }
      </Loaded>
      {me.value.is_guest && (
        <p class="aside">
          {rich("{link}Sign up{/link} to be on the lists. Your climb comes with you.", {
            link: linkTo(accountPage("signup")),
          })}
        </p>
      )}
      {me.value.hidden && <p class="aside">{t("You are hidden from public leaderboards.")}</p>}
    </section>
  );
}
