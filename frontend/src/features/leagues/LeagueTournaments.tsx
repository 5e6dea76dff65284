import { CalendarClock, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { USUAL_CELLS } from "../../rules/piles";
import { Confirm } from "../../ui/Confirm";
import { Button, IconButton, Switch } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Subscribing } from "../races/lists/Subscribing";
import { listExpiresInMs, type Tournament, TournamentList } from "../races/lists/TournamentList";
import { type RaceTerms, soon, TermsForm } from "../races/lobby/TermsForm";
import { raceTitle, startText } from "../races/words";

const PATH = "/api/v1/leagues/{league_id}/tournaments/";
const USUAL = { title: "", deals: 3, minutes: 20, level: null, cells: USUAL_CELLS, undo: true };

interface Props {
  league: Shapes["League"];
  onDone(): void;
  onClose(): void;
}

function Scheduling({ league, onDone, onClose }: Props) {
  const [isWeekly, setWeekly] = useState(false);
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const schedule = async ({ starts_at, ...terms }: RaceTerms) => {
    const body = { ...terms, starts_at: starts_at ?? "", weekly_in: isWeekly ? zone : null };
    await call(api.POST(PATH, { params: { path: { league_id: league.id } }, body }));
    onDone();
    onClose();
  };
  return (
    <Dialog title="Schedule a tournament" onClose={onClose}>
      <TermsForm
        initial={{ ...USUAL, starts_at: soon().toISOString() }}
        action="Schedule"
        onSubmit={schedule}
      >
        <Switch
          label="Every week"
          aside={`At the same hour all year, in ${zone.replaceAll("_", " ")}.`}
          on={isWeekly}
          onChange={setWeekly}
        />
      </TermsForm>
    </Dialog>
  );
}

function Cancelling({ league, tournament, onDone, onClose }: Props & { tournament: Tournament }) {
  const hasBegun = tournament.state !== "lobby";
  const [weekly, setWeekly] = useState(hasBegun);
  const cancel = () => {
    const params = { path: { league_id: league.id, race_id: tournament.id }, query: { weekly } };
    return call(api.DELETE(`${PATH}{race_id}/`, { params })).then(onDone);
  };
  return (
    <Confirm
      title={weekly ? "Cancel every week?" : "Cancel this tournament?"}
      yes="Cancel it"
      no="Keep it"
      onYes={cancel}
      onClose={onClose}
    >
      <p>
        {hasBegun ? (
          "This week’s has begun, and runs to its end"
        ) : (
          <>
            <bdi>{raceTitle(tournament)}</bdi>, {startText(tournament.starts_at ?? "")}
          </>
        )}
        . The members will be told.
      </p>
      {tournament.weekly && !hasBegun && (
        <Switch label="And every week after it" on={weekly} onChange={setWeekly} />
      )}
    </Confirm>
  );
}

export function LeagueTournaments({ league }: Pick<Props, "league">) {
  const read = () => call(api.GET(PATH, { params: { path: { league_id: league.id } } }));
  const live = useLive<Shapes["LeagueTournaments"]>({ read, expiresInMs: listExpiresInMs }, [
    league.id,
  ]);
  const [open, setOpen] = useState<Tournament | "new">();
  const props = { league, onDone: live.reload, onClose: () => setOpen(undefined) };
  const offerCancel = (each: Tournament) =>
    (each.weekly || each.state === "lobby") && (
      <IconButton icon={X} label={`Cancel ${raceTitle(each)}`} onClick={() => setOpen(each)} />
    );
  return (
    <section class="panel">
      <h2>Tournaments</h2>
      <StaleNote from={live} />
      <Loaded from={live}>
        {({ results, finished, calendar }) => (
          <>
            {results.length ? (
              <TournamentList
                tournaments={results}
                action={league.is_owner ? offerCancel : undefined}
              />
            ) : (
              <p class="aside">
                {league.is_owner
                  ? "Race your league at a set time, once or every week."
                  : "None is coming up. The league’s owner can schedule one."}
              </p>
            )}
            <div class="tiles">
              {league.is_owner && (
                <Button icon={CalendarClock} label="Schedule one" onClick={() => setOpen("new")} />
              )}
              {results.length > 0 && (
                <Subscribing feed={calendar}>
                  Your calendar will show this league’s tournaments for as long as you are a member.
                  The address is your own, and anyone who has it can see their titles and times.
                </Subscribing>
              )}
            </div>
            {finished.length > 0 && (
              <>
                <h3>Results</h3>
                <TournamentList tournaments={finished} />
              </>
            )}
          </>
        )}
      </Loaded>
      {open === "new" ? (
        <Scheduling {...props} />
      ) : (
        open && <Cancelling {...props} tournament={open} />
      )}
    </section>
  );
}
