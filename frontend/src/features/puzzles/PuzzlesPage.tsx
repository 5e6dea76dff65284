import { DoorOpen, Dumbbell, Flag, Play } from "lucide-preact";
import { api, call, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { accountPage } from "../../ui/accountPage";
import { Figures, LinkButton } from "../../ui/controls";
import { percent } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { RatingChart, ratingText } from "../../ui/RatingChart";
import { t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { Themes } from "./Themes";
import { fromNow, PUZZLE_KINDS } from "./words";
import "./puzzles.css";

type PuzzleRecord = Shapes["PuzzleRecord"];

function Rated({ record: { rating, history, tried, solved, open } }: { record: PuzzleRecord }) {
  return (
    <section class="panel">
      <h1>{t("Puzzles")}</h1>
      {rating ? (
        <>
          <Figures
            of={[
              [t("Puzzle rating"), ratingText(rating)],
              [t("Solved", { context: "how many" }), solved],
              [t("Of all tried"), percent(solved / (tried || 1))],
            ]}
          />
          <RatingChart name={t("Puzzle rating")} history={history} />
        </>
      ) : (
        <p>
          {t(
            "About a minute each, with no undo and no time limit. They grow harder as you solve them.",
          )}
        </p>
      )}
      <LinkButton
        icon={Play}
        label={
          open ? t("Go on with your puzzle") : rating ? t("Next puzzle") : t("Your first puzzle")
        }
        href="/puzzles/next"
        primary
      />
      <ul class="list">
        {Object.entries(PUZZLE_KINDS).map(([kind, { only, about }]) => (
          <li key={kind}>
            <a href={`/puzzles/next?kind=${kind}`}>
              {kind === "finish" ? <Flag /> : <DoorOpen />}
              <span>
                {t(only)}
                <span class="aside">{t(about)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
      {open && (
        <p class="aside">{t("The puzzle that you have begun comes first, whatever you pick.")}</p>
      )}
      {rating?.provisional && (
        <p class="aside">{t("The question mark goes once you have played a few more.")}</p>
      )}
      {rating && me.value.is_guest && (
        <p class="aside">
          {rich("{link}Sign up{/link} to keep your rating on any device.", {
            link: linkTo(accountPage("signup")),
          })}
        </p>
      )}
    </section>
  );
}

function Drills({ due, waiting, learned, next_due_at }: PuzzleRecord["drills"]) {
  return (
    <section class="panel">
      <h2>{t("Drills from your own mistakes")}</h2>
      {due + waiting + learned > 0 && (
        <Figures
          of={[
            [t("Due"), due],
            [t("Coming back"), waiting],
            [t("Learned"), learned],
          ]}
        />
      )}
      {due > 0 ? (
        <LinkButton
          icon={Dumbbell}
          label={t(["Play {count} drill", "Play {count} drills"], { count: due })}
          href="/puzzles/next?drill"
          primary
        />
      ) : (
        next_due_at && (
          <p>
            {t("None is due. The next comes back {when}.", {
              when: fromNow(next_due_at, serverNow()),
            })}
          </p>
        )
      )}
      <p class="aside">
        {t(
          "Where you throw a win away in a game, that position comes back as a drill a day later, and then less and less often until you solve it with ease. Only you see them.",
        )}
      </p>
    </section>
  );
}

export function PuzzlesPage() {
  const record = useLive({ read: () => call(api.GET("/api/v1/me/puzzles/")) }, []);
  return (
    <Page title={t("Puzzles")}>
      <StaleNote from={record} />
      <Loaded from={record} framed>
        {(found) => (
          <div class="halves">
            <Rated record={found} />
            <div class="stack">
              <Drills {...found.drills} />
              <Themes records={found.themes} />
            </div>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
