import { ChevronsDown } from "lucide-preact";
import { api, call } from "../../../net/api";
import { useLive } from "../../../net/live";
import { useAddress } from "../../../ui/address";
import { Button } from "../../../ui/controls";
import { Loaded, StaleNote } from "../../../ui/Loaded";
import { t } from "../../../words/messages";
import { Subscribing } from "./Subscribing";
import { listExpiresInMs, TournamentList } from "./TournamentList";

const SOONEST = 2;

/** Lists the site's next few, and all of the viewer's leagues'. A site that holds none has no such panel. */
export function Tournaments() {
  const live = useLive(
    { read: () => call(api.GET("/api/v1/tournaments/")), expiresInMs: listExpiresInMs },
    [],
  );
  const { query, change } = useAddress();
  const showsAll = query.show === "all";
  if (live.data?.results.length === 0) return null;
  return (
    <section class="panel">
      <h2>{t("Tournaments")}</h2>
      <StaleNote from={live} />
      <Loaded from={live}>
        {({ results, calendar }) => {
          const open = results.filter((each) => each.public);
          const later = showsAll ? [] : open.slice(SOONEST).filter((each) => !each.joined);
          return (
            <>
              <TournamentList
                tournaments={results.filter((each) => !later.includes(each))}
                namesLeagues
              />
              {open.length > 0 && (
                <div class="tiles">
                  {later.length > 0 && (
                    <Button
                      icon={ChevronsDown}
                      label={t("All week")}
                      onClick={() => change({ show: "all" })}
                    />
                  )}
                  <Subscribing feed={calendar}>
                    {t(
                      "Your calendar will show the site’s public tournaments, and keep up by itself. A league has a calendar of its own, on its page.",
                    )}
                  </Subscribing>
                </div>
              )}
            </>
          );
        }}
      </Loaded>
    </section>
  );
}
