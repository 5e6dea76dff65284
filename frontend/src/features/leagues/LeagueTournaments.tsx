import { CalendarClock, Pencil, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { Button, IconButton } from "../../ui/controls";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { t } from "../../words/messages";
import { Subscribing } from "../races/lists/Subscribing";
import { listExpiresInMs, type Tournament, TournamentList } from "../races/lists/TournamentList";
import { raceTitle } from "../races/words";
import { Cancelling, Changing, Scheduling } from "./TournamentDialogs";

type Opened = { name: "new" } | { name: "change" | "cancel"; tournament: Tournament };

export function LeagueTournaments({ league }: { league: Shapes["League"] }) {
  const params = { path: { league_id: league.id } };
  const read = () => call(api.GET("/api/v1/leagues/{league_id}/tournaments/", { params }));
  const live = useLive<Shapes["LeagueTournaments"]>({ read, expiresInMs: listExpiresInMs }, [
    league.id,
  ]);
  const [opened, open] = useState<Opened>();
  const props = { league, onDone: live.reload, onClose: () => open(undefined) };
  const ownersButtons = (tournament: Tournament) => (
    <>
      {tournament.state === "lobby" && (
        <IconButton
          icon={Pencil}
          label={t("Change {title}", { title: raceTitle(tournament) })}
          onClick={() => open({ name: "change", tournament })}
        />
      )}
      {(tournament.weekly || tournament.state === "lobby") && (
        <IconButton
          icon={X}
          label={t("Cancel {title}", { title: raceTitle(tournament) })}
          onClick={() => open({ name: "cancel", tournament })}
        />
      )}
    </>
  );
  const action = league.is_owner ? ownersButtons : undefined;
  return (
    <section class="panel">
      <h2>{t("Tournaments")}</h2>
      <StaleNote from={live} />
      <Loaded from={live}>
        {({ results, later, finished, calendar }) => (
          <>
            {results.length ? (
              <TournamentList tournaments={results} action={action} />
            ) : (
              <p class="aside">
                {league.is_owner
                  ? t("Race your league at a set time, once or every week.")
                  : t("None is coming up. The league’s owner can schedule one.")}
              </p>
            )}
            {later.length > 0 && (
              <details>
                <summary>{t("Later weeks")}</summary>
                <TournamentList tournaments={later} action={action} />
              </details>
            )}
            <div class="tiles">
              {league.is_owner && (
                <Button
                  icon={CalendarClock}
                  label={t("Schedule one")}
                  onClick={() => open({ name: "new" })}
                />
              )}
              {results.length > 0 && (
                <Subscribing feed={calendar}>
                  {t(
                    "Your calendar will show this league’s tournaments for as long as you are a member. The address is your own, and anyone who has it can see their titles and times.",
                  )}
                </Subscribing>
              )}
            </div>
            {finished.length > 0 && (
              <>
                <h3>{t("Results")}</h3>
                <TournamentList tournaments={finished} />
              </>
            )}
          </>
        )}
      </Loaded>
      {opened?.name === "new" && <Scheduling {...props} />}
      {opened?.name === "change" && <Changing {...props} tournament={opened.tournament} />}
      {opened?.name === "cancel" && <Cancelling {...props} tournament={opened.tournament} />}
    </section>
  );
}
