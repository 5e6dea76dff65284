import { DoorOpen, Dumbbell, Flag, Play } from "lucide-preact";
import { api, call, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { accountPage } from "../../ui/accountPage";
import { Figures, LinkButton } from "../../ui/controls";
import { count, percent } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { RatingChart, ratingText } from "../../ui/RatingChart";
import { Themes } from "./Themes";
import { fromNow, KINDS } from "./words";
import "./puzzles.css";

type PuzzleRecord = Shapes["PuzzleRecord"];

function Rated({ record: { rating, history, tried, solved, open } }: { record: PuzzleRecord }) {
  return (
    <section class="panel">
      <h1>Puzzles</h1>
      {rating ? (
        <>
          <Figures
            of={[
              ["Puzzle rating", ratingText(rating)],
              ["Solved", solved],
              ["Of all tried", percent(solved / (tried || 1))],
            ]}
          />
          <RatingChart name="Puzzle rating" history={history} />
        </>
      ) : (
        <p>
          About a minute each, with no undo and no time limit. They grow harder as you solve them.
        </p>
      )}
      <LinkButton
        icon={Play}
        label={open ? "Go on with your puzzle" : rating ? "Next puzzle" : "Your first puzzle"}
        href="/puzzles/next"
        primary
      />
      <ul class="list">
        {Object.entries(KINDS).map(([kind, { name, about }]) => (
          <li key={kind}>
            <a href={`/puzzles/next?kind=${kind}`}>
              {kind === "finish" ? <Flag /> : <DoorOpen />}
              <span>
                {name} only<span class="aside">{about}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {open && <p class="aside">The puzzle that you have begun comes first, whatever you pick.</p>}
      {rating?.provisional && (
        <p class="aside">The question mark goes once you have played a few more.</p>
      )}
      {rating && me.value.is_guest && (
        <p class="aside">
          <a href={accountPage("signup")}>Sign up</a> to keep your rating on any device.
        </p>
      )}
    </section>
  );
}

function Drills({
  drills: { due, waiting, learned, next_due_at },
}: {
  drills: PuzzleRecord["drills"];
}) {
  return (
    <section class="panel">
      <h2>Drills from your own mistakes</h2>
      {due + waiting + learned > 0 && (
        <Figures
          of={[
            ["Due", due],
            ["Coming back", waiting],
            ["Learned", learned],
          ]}
        />
      )}
      {due > 0 ? (
        <LinkButton
          icon={Dumbbell}
          label={`Play ${count(due, "drill")}`}
          href="/puzzles/next?drill"
          primary
        />
      ) : (
        next_due_at && <p>None is due. The next comes back {fromNow(next_due_at, serverNow())}.</p>
      )}
      <p class="aside">
        Where you throw a win away in a game, that position comes back as a drill a day later, and
        then less and less often until you solve it with ease. Only you see them.
      </p>
    </section>
  );
}

export function PuzzlesPage() {
  const record = useLive({ read: () => call(api.GET("/api/v1/me/puzzles/")) }, []);
  return (
    <Page title="Puzzles">
      <StaleNote from={record} />
      <Loaded from={record} framed>
        {(found) => (
          <div class="halves">
            <Rated record={found} />
            <div class="stack">
              <Drills drills={found.drills} />
              <Themes records={found.themes} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
