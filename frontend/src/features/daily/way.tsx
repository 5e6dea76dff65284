import { Trophy } from "lucide-preact";
import { api, call } from "../../net/api";
import { dayJustRead, fetchDay } from "../../net/daily";
import type { Game } from "../../net/types";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";
import { AskToBeWatched } from "../account/AskToBeWatched";
import { dayTitle } from "./day";
import { GhostPicker } from "./GhostPicker";
import { Today } from "./Today";

const dateOf = (game: Game) => game.daily ?? "";
const dayAddress = (game: Game) => `/daily/${dateOf(game)}`;

/** Everyone opens the daily at midnight, from a page that has just read the streak with the day. */
async function readStreak(game: Game): Promise<number | undefined> {
  const known = dayJustRead(dateOf(game));
  const isCurrent = known && (known.attempt?.status === "won") === (game.status === "won");
  return (isCurrent ? known : await fetchDay(dateOf(game))).streak?.current;
}

export const daily: Way = {
  kind: "daily",
  name: phrase("Daily"),
  title: (game) => dayTitle(dateOf(game)),
  streak: {
    read: readStreak,
    label: phrase("Daily streak {count}"),
    afterWin: phrase(["Daily streak: {count} day", "Daily streak: {count} days"]),
  },
  resigning: {
    title: phrase("Resign the daily?"),
    cost: phrase("You get no other attempt, so this day will not be in your daily streak."),
  },
  beforeHelp: () => ({
    title: t("Leave today’s ranking?"),
    text: t(
      "A hint or the coach makes this attempt assisted. A win still keeps your daily streak, but it will not be on the leaderboard, and is rated as not finishing.",
    ),
  }),
  WinNote: ({ game }) => (game.status === "won" ? <AskToBeWatched /> : null),
  resultsLink: (game) => ({
    icon: Trophy,
    label: t("See the leaderboard"),
    href: dayAddress(game),
  }),
  rivals: {
    Picker: ({ game, ...props }) => <GhostPicker date={dateOf(game)} {...props} />,
    fetch(game, rival_id) {
      const params = { path: { date: dateOf(game), rival_id } };
      return call(api.GET("/api/v1/daily/{date}/ghosts/{rival_id}/", { params }));
    },
  },
  secretAddress: dayAddress,
  whileSecret: phrase("Practice and sharing open once the day has closed."),
  listedAt: (game, league) =>
    league
      ? { href: `/leagues/${encodeURIComponent(league)}?day=${dateOf(game)}`, label: t("League") }
      : { href: dayAddress(game), label: t("Daily") },
  HomePanel: Today,
};
