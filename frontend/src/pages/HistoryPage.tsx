import { CircleDashed, GraduationCap, Play, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, cursorIn } from "../net/api";
import type { Game } from "../net/types";
import { CursorPager } from "../ui/CursorPager";
import { clock, count, gameTitle } from "../ui/format";
import { Empty, Loaded } from "../ui/Loaded";
import { useLoad } from "../ui/useAsync";
import { Page } from "./Page";

const PAGE_SIZE = 20;
const CHOICES = {
  kind: { label: "Kind", options: { daily: "Daily", casual: "Casual", practice: "Practice" } },
  status: {
    label: "Result",
    options: { won: "Won", playing: "In play", abandoned: "Left unfinished" },
  },
};
const DATES = { since: "From", until: "To" };

type Filters = Partial<Pick<Game, "kind" | "status"> & { since: string; until: string }>;

function Entry({ game }: { game: Game }) {
  const isWon = game.status === "won";
  const title = gameTitle(game);
  const when = new Date(game.started_at).toLocaleString("en-GB", {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const tag = game.standing ?? (game.assisted ? "assisted" : null);
  return (
    <li>
      <a href={`/replay/${game.id}`}>
        {isWon ? <Trophy class="won" /> : <CircleDashed />}
        <span>
          {title} {tag && <span class="tag">{tag}</span>}
          <span class="aside">
            {isWon ? `Won in ${clock(game.elapsed_ms)}` : CHOICES.status.options[game.status]},{" "}
            {count(game.moves, "move")}{" "}
          </span>
          <span class="aside">{when}</span>
        </span>
      </a>
      {!isWon && (
        <a
          class="button icon"
          href={`/play/${game.id}`}
          aria-label={`Resume ${title}`}
          title="Resume"
        >
          <Play />
        </a>
      )}
      <a
        class="button icon"
        href={`/replay/${game.id}?coach`}
        aria-label={`Review ${title}`}
        title="Review"
      >
        <GraduationCap />
      </a>
    </li>
  );
}

export function HistoryPage() {
  const [filters, setFilters] = useState<Filters>({});
  const [cursors, setCursors] = useState<string[]>([]);
  const utc_offset = -new Date().getTimezoneOffset();
  const query = { ...filters, utc_offset, moved: true, limit: PAGE_SIZE, cursor: cursors.at(-1) };
  const games = useLoad(() => call(api.GET("/api/v1/games/", { params: { query } })), [query]);
  const filter = (key: string) => (event: Event) => {
    setFilters({ ...filters, [key]: (event.currentTarget as HTMLInputElement).value || undefined });
    setCursors([]);
  };
  const following = cursorIn(games.data?.next);
  return (
    <Page title="History" narrow>
      <section class="panel">
        <h1>History</h1>
        <div class="filters">
          {Object.entries(CHOICES).map(([key, { label, options }]) => (
            <label key={key} class="field">
              {label}
              <select onChange={filter(key)}>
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
              <input type="date" max="9999-12-31" onChange={filter(key)} />
            </label>
          ))}
        </div>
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
        <CursorPager
          cursors={cursors}
          onChange={setCursors}
          onOn={following ? () => setCursors([...cursors, following]) : undefined}
        />
      </section>
    </Page>
  );
}
