import { Grid3x3 } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import { changed, useAddress } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { LinkButton } from "../../ui/controls";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { historyAddress } from "../replay/historyAddress";
import { Entry } from "./Entry";
import { choices, DATES, type Filters, queryFor, viewAt } from "./historyView";

const PAGE_SIZE = 20;

function emptyWords({ kind, ...others }: Filters): string {
  if (!Object.values(others).some(Boolean)) {
    if (!kind) return t("Your games will gather here.");
    if (kind === "worth") return t("None of your latest games needs a second look.");
    if (kind === "sent") return t("Open a game that you won, and choose “Challenge a friend”.");
    if (kind === "received") return t("A friend’s challenge is listed here once you take it up.");
  }
  return t("No game matches these filters.");
}

function FilterFields({ filters }: { filters: Filters }) {
  const { change } = useAddress();
  const [isOpenAtFirst] = useState(Boolean(filters.status || filters.since || filters.until));
  const bound = (key: string) => ({
    value: filters[key as keyof Filters] ?? "",
    onChange({ currentTarget }: Event) {
      const { value } = currentTarget as HTMLInputElement;
      change({ [key]: value }, []);
    },
  });
  const select = (key: "kind" | "sort" | "status") => {
    const { label, usual, options } = choices()[key];
    return (
      <label class="field">
        {label}
        <select {...bound(key)}>
          <option value="">{usual}</option>
          {Object.entries(options).map(([value, text]) => (
            <option key={value} value={value}>
              {t(text)}
            </option>
          ))}
        </select>
      </label>
    );
  };
  return (
    <div>
      <div class="filters">
        {select("kind")}
        {select("sort")}
      </div>
      <details class="more-filters" open={isOpenAtFirst}>
        <summary>{t("More filters")}</summary>
        <div class="filters">
          {Object.entries(DATES).map(([key, label]) => (
            <label key={key} class="field">
              {t(label)}
              <input type="date" max="9999-12-31" {...bound(key)} />
            </label>
          ))}
          {select("status")}
        </div>
      </details>
    </div>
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
  const read = () => call(api.GET("/api/v1/me/history/", { params: { query } }));
  const entries = useLive({ read }, [query]);
  const lastMicrosoft = entries.data?.results.find(({ game }) => game.deal?.startsWith("ms-"));
  return (
    <Page title={t("History")} narrow>
      <section class="panel">
        <header>
          <h1>{t("History")}</h1>
          <LinkButton
            icon={Grid3x3}
            label={t("Numbers won")}
            href={`/history/numbers?at=${lastMicrosoft?.game.deal ?? ""}`}
          />
        </header>
        <FilterFields filters={filters} />
        <StaleNote from={entries} />
        <Loaded from={entries}>
          {({ results }) =>
            results.length ? (
              <ul class="list entries">
                {results.map((entry) => (
                  <Entry key={entry.game.id} entry={entry} />
                ))}
              </ul>
            ) : (
              <Empty>
                <p>{emptyWords(filters)}</p>
              </Empty>
            )
          }
        </Loaded>
        <CursorPager
          cursors={cursors}
          onChange={(other) => change({}, other)}
          following={cursorIn(entries.data?.next)}
        />
      </section>
    </Page>
  );
}
