import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { daySpan } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { PlayerLink } from "../../ui/PlayerLink";
import { t } from "../../words/messages";

type Champion = Shapes["WeekChampion"];

/** The list is read again when `latest` changes. */
export function Champions({ league, latest }: { league: string; latest?: Champion | null }) {
  const [cursors, setCursors] = useCursors();
  const params = { path: { league_id: league }, query: { cursor: cursors.at(-1), limit: 6 } };
  const read = () => call(api.GET("/api/v1/leagues/{league_id}/champions/", { params }));
  const champions = useLive({ read }, [params, latest ?? null]);
  const older = cursorIn(champions.data?.next);
  return (
    <section class="panel">
      <h2>{t("Champions")}</h2>
      <StaleNote from={champions} />
      <Loaded from={champions}>
        {({ results }) =>
          results.length ? (
            <ul class="list champions">
              {results.map((champion) => (
                <li key={champion.since}>
                  <PlayerLink name={champion.player} simulated={champion.simulated} />
                  <span class="aside">
                    {daySpan(champion.since, champion.until)}
                    <br />
                    {t(["{count} win", "{count} wins"], { count: champion.wins })}
                  </span>
                </li>
              ))}
            </ul>
          ) : (
            <p class="aside">
              {t("Whoever leads the week when Sunday’s deal closes will be the first.")}
            </p>
          )
        }
      </Loaded>
      <CursorPager cursors={cursors} onChange={setCursors} following={older} />
    </section>
  );
}
