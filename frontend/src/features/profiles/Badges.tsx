import type { Shapes } from "../../net/types";
import { type Phrase, phrase, t } from "../../words/messages";
import { EMBLEMS } from "./emblems";

type Badge = Shapes["Badge"];

const IN_A_ROW = phrase(["Rank in {count} daily in a row", "Rank in {count} dailies in a row"]);

const FEATS: Record<Badge["code"], [name: Phrase, feat: Phrase]> = {
  first_win: [phrase("First tracks"), phrase("Win a game")],
  hundred_wins: [phrase("Woodpile"), phrase(["Win {count} deal", "Win {count} deals"])],
  expert: [phrase("Bear tamer"), phrase("Win an expert deal")],
  no_undo: [phrase("Sure-footed"), phrase("Win a hard or expert deal with no undo")],
  two_cells: [phrase("Snug"), phrase("Win with two cells or fewer")],
  perfect: [phrase("Snowflake"), phrase("Win in the fewest moves possible")],
  swift: [phrase("Downhill"), phrase("Win a daily in under two minutes")],
  week: [phrase("Morning cup"), IN_A_ROW],
  month: [phrase("Fire keeper"), IN_A_ROW],
  first_place: [phrase("Top step"), phrase("Be the fastest of five or more in a daily")],
  race: [phrase("Ski ace"), phrase("Win a race against two or more people")],
  champion: [phrase("Champion"), phrase("Win a week among friends")],
  climb: [phrase("Summit"), phrase(["Climb {count} deal", "Climb {count} deals"])],
  rating: [phrase("North star"), phrase("Reach a rating of {rating}")],
  puzzle_rating: [phrase("Wise owl"), phrase("Reach a puzzle rating of {rating}")],
};

function Patch({ code, earned, reached, goal }: Badge) {
  const [name, feat] = FEATS[code];
  const [ground, ...parts] = EMBLEMS[code];
  return (
    <li class={earned ? undefined : "unearned"}>
      <svg viewBox="0 0 48 48" aria-hidden="true">
        <circle cx="24" cy="24" r="24" fill={ground} />
        <circle class="stitches" cx="24" cy="24" r="21" pathLength={56} />
        {parts}
      </svg>
      <span>
        <strong>{t(name)}</strong>
        <span class="aside">
          {t(feat, { count: goal, rating: String(goal) })}{" "}
          {!earned && reached > 0 && t("({reached} so far)", { reached: String(reached) })}
        </span>
      </span>
    </li>
  );
}

function Patches({ badges }: { badges: Badge[] }) {
  return (
    <ul class="badges">
      {badges.map((badge) => (
        <Patch key={badge.code} {...badge} />
      ))}
    </ul>
  );
}

export function Badges({ badges, isOwn }: { badges: Badge[]; isOwn: boolean }) {
  const earned = badges.filter((badge) => badge.earned);
  const rest = badges.filter((badge) => !badge.earned);
  return (
    <section class="panel">
      <header>
        <h2>{t("Badges")}</h2>
        <span class="aside">
          {t("{earned} of {all}", { earned: earned.length, all: badges.length })}
        </span>
      </header>
      {earned.length > 0 && <Patches badges={earned} />}
      <p class="aside">{t("A win counts if it had no help, and was the first try of its deal.")}</p>
      {rest.length > 0 && (
        <details open={isOwn && !earned.length}>
          <summary>{t("Still to earn")}</summary>
          <Patches badges={rest} />
        </details>
      )}
    </section>
  );
}
