import { CircleDashed, Flag, GraduationCap, Grid3x3, Medal, Play, Trophy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import type { Game } from "../../net/types";
import { changed, useAddress } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { LinkButton } from "../../ui/controls";
import { capital, clock, count, gameTitle } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { historyAddress } from "../replay/historyAddress";
import { canResume, canReview, outcomeOf } from "../results/outcome";
import { PerfectTag } from "../results/PerfectTag";
import { CHOICES, DATES, type Filters, queryFor, viewAt } from "./historyView";
import "./history.css";

const PAGE_SIZE = 20;

function lookOf(game: Game) {
  if (outcomeOf(game) === "won") {
    return { icon: <Trophy class="won" />, text: `Won in ${clock(game.elapsed_ms)}` };
  }
  if (game.final || game.status === "won")
    return { icon: <Flag />, text: capital(outcomeOf(game)) };
  return { icon: <CircleDashed />, text: CHOICES.status.options[game.status] };
}

function Entry({ game }: { game: Game }) {
  const outcome = lookOf(game);
  const title = gameTitle(game);
  const when = new Date(game.started_at).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const isAssisted = game.assisted && game.kind !== "practice";
  const tags = new Set([game.standing, isAssisted && "assisted", game.shared && "shared"]);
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
                  <span class="tag">{tag}</span>{" "}
                </>
              ),
          )}
          <span class="aside">
            {outcome.text}, {count(game.moves, "move")}{" "}
          </span>
          <span class="aside">{when}</span>
        </span>
      </a>
      {canResume(game) && (
        <a class="row-action" href={`/play/${game.id}`} aria-label={`Resume ${title}`}>
          <Play /> Resume
        </a>
      )}
      {game.kind === "race" && !canResume(game) && (
        <a class="row-action" href={`/play/${game.id}`} aria-label={`Race of ${title}`}>
          <Medal /> Race
        </a>
      )}
      {canReview(game) && (
        <a class="row-action" href={`/replay/${game.id}?review`} aria-label={`Review ${title}`}>
          <GraduationCap /> Review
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
    <Page title="History" narrow>
      <section class="panel">
        <header>
          <h1>History</h1>
          <LinkButton
            icon={Grid3x3}
            label="Numbers won"
            href={`/history/numbers?at=${lastMicrosoft ?? ""}`}
          />
        </header>
        <div class="filters">
          {Object.entries(CHOICES).map(([key, { label, options }]) => (
            <label key={key} class="field">
              {label}
              <select {...bound(key)}>
                <option value="">Any</option>
                {Object.entries(options).map(([value, text]) => (
                  <option key={value} value={value}>
                    {text}
                  </option>
                ))}
              </select>
            </label>
          ))}
          {Object.entries(DATES).map(([key, label]) => (
            <label key={key} class="field">
              {label}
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
                    ? "No game matches these filters."
                    : "Your games will gather here."}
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
