import type { Shapes } from "../../net/types";
import { EMBLEMS } from "./emblems";

type Badge = Shapes["Badge"];

const FEATS: Record<Badge["code"], [name: string, feat: (goal: number) => string]> = {
  first_win: ["First tracks", () => "Win a game"],
  hundred_wins: ["Woodpile", (goal) => `Win ${goal} deals`],
  expert: ["Bear tamer", () => "Win an expert deal"],
  no_undo: ["Sure-footed", () => "Win a hard or expert deal with no undo"],
  two_cells: ["Snug", () => "Win with two cells or fewer"],
  perfect: ["Snowflake", () => "Win in the fewest moves possible"],
  swift: ["Downhill", () => "Win a daily in under two minutes"],
  week: ["Morning cup", (goal) => `Rank in ${goal} dailies in a row`],
  month: ["Fire keeper", (goal) => `Rank in ${goal} dailies in a row`],
  first_place: ["Top step", () => "Be the fastest of five or more in a daily"],
  race: ["Ski ace", () => "Win a race against two or more people"],
  champion: ["Champion", () => "Win a league’s week"],
  climb: ["Summit", (goal) => `Climb ${goal} deals`],
  rating: ["North star", (goal) => `Reach a rating of ${goal}`],
  puzzle_rating: ["Wise owl", (goal) => `Reach a puzzle rating of ${goal}`],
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
        <strong>{name}</strong>
        <span class="aside">
          {feat(goal)}
          {!earned && reached > 0 && ` (${reached} so far)`}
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

export function Badges({ badges }: { badges: Badge[] }) {
  const earned = badges.filter((badge) => badge.earned);
  const rest = badges.filter((badge) => !badge.earned);
  return (
    <section class="panel">
      <header>
        <h2>Badges</h2>
        <span class="aside">
          {earned.length} of {badges.length}
        </span>
      </header>
      {earned.length > 0 && <Patches badges={earned} />}
      <p class="aside">A win counts if it had no help, and was the first try of its deal.</p>
      {rest.length > 0 && (
        <details open={!earned.length}>
          <summary>Still to earn</summary>
          <Patches badges={rest} />
        </details>
      )}
    </section>
  );
}
