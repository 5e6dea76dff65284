import { CircleDashed, Flag, GraduationCap, Grid3x3, Play, Trophy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import type { Game } from "../../net/types";
import { changed, useAddress } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { LinkButton } from "../../ui/controls";
import { clock, dayAndTime } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { gameTitle, wayOf } from "../../ways/registry";
import { moveCount } from "../../words/games";
import { phrase, t } from "../../words/messages";
import { historyAddress } from "../replay/historyAddress";
import { canResume, canReview, outcomeOf, outcomeWords } from "../results/outcome";
import { PerfectTag } from "../results/PerfectTag";
import { STANDING_NAMES } from "../results/standingNotes";
import { choices, DATES, type Filters, queryFor, statusName, viewAt } from "./historyView";
import "./history.css";

const PAGE_SIZE = 20;

const TAGS = { ...STANDING_NAMES, shared: phrase("shared") };

function lookOf(game: Game) {
  if (outcomeOf(game) === "won") {
    return {
      icon: <Trophy class="won" />,
      text: t("Won in {time}", { time: clock(game.elapsed_ms) }),
    };
  }
  if (game.final || game.status === "won") return { icon: <Flag />, text: outcomeWords(game) };
  return { icon: <CircleDashed />, text: statusName(game.status) };
}

function Entry({ game }: { game: Game }) {
  const outcome = lookOf(game);
  const title = gameTitle(game);
  const { isForLearning, HistoryAction } = wayOf(game);
  const isAssisted = game.assisted && !isForLearning;
  const tags = new Set([game.standing, isAssisted && "assisted", game.shared && "shared"] as const);
  return (
    <li>
      <a href={`/replay/${game.id}`}>
        {outcome.icon}
        <span>
          {title} {game.perfect && <PerfectTag />}{" "}
          {[...tags].map(
            (tag) =>
              tag && (
                <>
                  <span class="tag">{t(TAGS[tag])}</span>{" "}
                </>
              ),
          )}
          <span class="aside">
            {t("{outcome}, {moves}", { outcome: outcome.text, moves: moveCount(game.moves) })}{" "}
          </span>
          <span class="aside">{dayAndTime(game.started_at)}</span>
        </span>
      </a>
      {canResume(game) && (
        <a
          class="row-action"
          href={`/play/${game.id}`}
          aria-label={t("Resume {game}", { game: title })}
        >
          <Play /> {t("Resume")}
        </a>
      )}
      {HistoryAction && !canResume(game) && <HistoryAction game={game} />}
      {canReview(game) && (
        <a
          class="row-action"
          href={`/replay/${game.id}?review`}
          aria-label={t("Review {game}", { game: title })}
        >
          <GraduationCap /> {t("Review")}
        </a>
      )}
    </li>
  );
}

export function HistoryPage() {
  const { change } = useAddress();
  const view = viewAt(location);
  const { filters, cursors } = view;
  const address = changed(location, {});
  useEffect(() => {
    historyAddress.value = address;
  }, [address]);
  const query = { ...queryFor(view), limit: PAGE_SIZE };
  const read = () => call(api.GET("/api/v1/games/", { params: { query } }));
  const games = useLive({ read }, [query]);
  const bound = (key: string) => ({
    value: filters[key as keyof Filters] ?? "",
    onChange({ currentTarget }: Event) {
      const { value } = currentTarget as HTMLInputElement;
      change({ [key]: value }, []);
    },
  });
  const turnTo = (cursors: string[]) => change({}, cursors);
  const following = cursorIn(games.data?.next);
  const lastMicrosoft = games.data?.results.find(({ deal }) => deal?.startsWith("ms-"))?.deal;
  return (
    <Page title={t("History")} narrow>
      <section class="panel">
        <header>
          <h1>{t("History")}</h1>
          <LinkButton
            icon={Grid3x3}
            label={t("Numbers won")}
            href={`/history/numbers?at=${lastMicrosoft ?? ""}`}
          />
        </header>
        <div class="filters">
          {Object.entries(choices()).map(([key, { label, options }]) => (
            <label key={key} class="field">
              {label}
              <select {...bound(key)}>
                <option value="">{t("Any")}</option>
                {Object.entries(options).map(([value, text]) => (
                  <option key={value} value={value}>
                    {t(text)}
                  </option>
                ))}
              </select>
            </label>
          ))}
          {Object.entries(DATES).map(([key, label]) => (
            <label key={key} class="field">
              {t(label)}
              <input type="date" max="9999-12-31" {...bound(key)} />
            </label>
          ))}
        </div>
        <StaleNote from={games} />
        <Loaded from={games}>
          {({ results }) =>
            results.length ? (
              <ul class="list">
                {results.map((game) => (
                  <Entry key={game.id} game={game} />
                ))}
              </ul>
            ) : (
              <Empty>
                <p>
                  {Object.values(filters).some(Boolean)
                    ? t("No game matches these filters.")
                    : t("Your games will gather here.")}
                </p>
              </Empty>
            )
          }
        </Loaded>
        <CursorPager cursors={cursors} onChange={turnTo} following={following} />
      </section>
    </Page>
  );
}
