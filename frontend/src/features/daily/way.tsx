import { api, call } from "../../net/api";
import { dayJustRead, fetchDay } from "../../net/daily";
import type { Game } from "../../net/types";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";
import { dayExpiresInMs, dayTitle, POLL_MS } from "./day";
import { GhostPicker } from "./GhostPicker";
import { ResultOfGame } from "./result/lazyResult";
import { useDayNews } from "./result/useDayNews";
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
  hidesClock: (game) => game.terms.clock === "player",
  onceLapsed: phrase("The day has closed. You can still finish, but not for your streak."),
  streak: {
    read: readStreak,
    label: phrase("Daily streak {count}"),
  },
  resigning: {
    title: phrase("Resign the daily?"),
    cost: phrase("You get no other attempt, so this day will not be in your daily streak."),
  },
  beforeHelp: () => ({
    title: t("Leave today’s ranking?"),
    text: t(
      "With help, a win still keeps your streak. It will not be on the leaderboard, and your rating counts it as not finishing.",
    ),
  }),
  Result: (props) => <ResultOfGame {...props} date={dateOf(props.game)} />,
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
      ? { href: `/leagues/${encodeURIComponent(league)}?day=${dateOf(game)}`, label: t("Friends") }
      : { href: dayAddress(game), label: t("Daily") },
  HomePanel: ({ glance }) => <Today glance={useDayNews(glance)} />,
  glanceChangesInMs: ({ daily }) => [dayExpiresInMs(daily, true) ?? POLL_MS],
};
