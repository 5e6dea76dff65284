import { ChevronRight } from "lucide-preact";
import { api, call, cursorIn } from "../../net/api";
import { useLive } from "../../net/live";
import type { Shapes } from "../../net/types";
import { useChoice, useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { Segments } from "../../ui/controls";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { CaseTags } from "./CaseTags";
import { nameIn, resultOf, titleOf } from "./words";
import "./desk.css";

const POLL_MS = 60_000;

function Entry({ found }: { found: Shapes["ListedCase"] }) {
  const { id, win, evidence } = found;
  return (
    <li>
      <a href={`/desk/${id}`}>
        <span>
          <bdi>{nameIn(found)}</bdi> <CaseTags of={found} />
          <span class="aside">
            {win ? `${titleOf(win)} · ${resultOf(win)}` : t("The player’s name or record")}
          </span>
          <span class="strongest">{evidence[0]}</span>
        </span>
        <ChevronRight />
      </a>
    </li>
  );
}

export function DeskPage() {
  const lists: ["open" | "decided", string][] = [
    ["open", t("Waiting")],
    ["decided", t("Decided")],
  ];
  const [show, setShow] = useChoice("show", lists);
  const [cursors, setCursors] = useCursors();
  const query = { show, cursor: cursors.at(-1) };
  const read = () => call(api.GET("/api/v1/desk/cases/", { params: { query } }));
  const cases = useLive({ read, expiresInMs: () => POLL_MS }, [show, query.cursor]);
  return (
    <Page title={t("Moderator’s desk")} narrow>
      <section class="panel">
        <header>
          <h1>{t("Moderator’s desk")}</h1>
          {(!cases.problem || cases.problem.isPassing) && (
            <Segments
              label={t("Cases")}
              options={lists}
              value={show}
              onChange={(list) => setShow(list, [])}
            />
          )}
        </header>
        <StaleNote from={cases} />
        <Loaded from={cases}>
          {({ results }) =>
            results.length ? (
              <ul class="list">
                {results.map((found) => (
                  <Entry key={found.id} found={found} />
                ))}
              </ul>
            ) : (
              <Empty>
                <p>{show === "open" ? t("Nothing is waiting.") : t("Nothing has been decided.")}</p>
              </Empty>
            )
          }
        </Loaded>
        <CursorPager
          cursors={cursors}
          onChange={setCursors}
          following={cursorIn(cases.data?.next)}
        />
      </section>
    </Page>
  );
}
