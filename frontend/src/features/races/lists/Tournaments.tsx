import { ChevronsDown } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../../net/api";
import { useLive } from "../../../net/live";
import { Button } from "../../../ui/controls";
import { Loaded, StaleNote } from "../../../ui/Loaded";
import { Subscribing } from "./Subscribing";
import { listExpiresInMs, TournamentList } from "./TournamentList";

const SOONEST = 2;

/** The site's next few and all of one's leagues'. A site that holds none has no such panel. */
export function Tournaments() {
  const live = useLive(
    { read: () => call(api.GET("/api/v1/tournaments/")), expiresInMs: listExpiresInMs },
    [],
  );
  const [showsAll, setShowsAll] = useState(false);
  if (live.data?.results.length === 0) return null;
  return (
    <section class="panel">
      <h2>Tournaments</h2>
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
                      label="All week"
                      onClick={() => setShowsAll(true)}
                    />
                  )}
                  <Subscribing feed={calendar}>
                    Your calendar will show the site’s public tournaments, and keep up by itself. A
                    league has a calendar of its own, on its page.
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
