import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { newId } from "../../../net/ids";
import { useLive } from "../../../net/live";
import { Button } from "../../../ui/controls";
import { Empty, Loaded, ProblemNote, StaleNote } from "../../../ui/Loaded";
import { Page } from "../../../ui/Page";
import { useAction } from "../../../ui/useAction";
import { t } from "../../../words/messages";
import { makeRace } from "../entering";
import { Sledge } from "../field/Sledge";
import { RaceNow } from "../RaceNow";
import { msUntil, runsToLimit } from "../race";
import { fetchRaces, RaceList } from "./RaceList";
import { Tournaments } from "./Tournaments";
import "../races.css";
import "./races-page.css";

const POLL_MS = 20_000;
const LATEST = 5;

function NewRace() {
  const { route } = useLocation();
  const [id] = useState(newId);
  const { run, busy, problem } = useAction();
  const make = async () => route(`/races/${(await makeRace({ id, deals: 1, minutes: 10 })).id}`);
  return (
    <section class="blanket race-cloth">
      <div class="downhill" aria-hidden="true">
        <Sledge />
        <Sledge />
        <Sledge />
      </div>
      <header>
        <h1>{t("Races")}</h1>
        <p>
          {t("The same cards, at the same moment, in one room or far apart. First one home wins.")}
        </p>
      </header>
      <Button
        icon={Flag}
        label={t("Race with friends")}
        primary
        disabled={busy}
        onClick={() => run(make)}
      />
      <RaceNow />
      <ProblemNote problem={problem} />
    </section>
  );
}

function OwnRaces() {
  const races = useLive({ read: () => fetchRaces(50), expiresInMs: () => POLL_MS }, []);
  return (
    <section class="panel">
      <StaleNote from={races} />
      <Loaded from={races}>
        {({ results }) => {
          const past = results.filter(({ finished_at }) => finished_at);
          // Those under way come first, and a lobby that waits for its host before any set start.
          const wait = ({ starts_at }: (typeof results)[0]) => (starts_at ? msUntil(starts_at) : 0);
          const open = results
            .filter((race) => !race.finished_at && !runsToLimit(race))
            .sort((one, other) => wait(one) - wait(other));
          return (
            <>
              {open.length > 0 && (
                <>
                  <h2>{t("Now and next")}</h2>
                  <RaceList races={open} />
                </>
              )}
              {past.length > 0 && (
                <>
                  <h2>{t("Your latest results")}</h2>
                  <RaceList races={past.slice(0, LATEST)} />
                </>
              )}
              {past.length > LATEST && (
                <a class="button" href="/history?kind=race">
                  {t("All your races")}
                </a>
              )}
              {!open.length && !past.length && (
                <Empty>
                  <p>
                    {t("Your races will gather here. Make one, or ask a friend for their link.")}
                  </p>
                </Empty>
              )}
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

export function RacesPage() {
  return (
    <Page title={t("Races")} narrow>
      <NewRace />
      <Tournaments />
      <OwnRaces />
    </Page>
  );
}
