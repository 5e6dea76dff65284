import { cursorIn } from "../../../net/api";
import { useLive } from "../../../net/live";
import { useCursors } from "../../../ui/address";
import { CursorPager } from "../../../ui/CursorPager";
import { Empty, Loaded, StaleNote } from "../../../ui/Loaded";
import { Page } from "../../../ui/Page";
import { t } from "../../../words/messages";
import { linkTo, rich } from "../../../words/rich";
import { fetchRaces, RaceList } from "./RaceList";

const PAGE_SIZE = 20;

export function RaceHistoryPage() {
  const [cursors, setCursors] = useCursors();
  const races = useLive({ read: () => fetchRaces(PAGE_SIZE, cursors.at(-1)) }, [cursors]);
  const following = cursorIn(races.data?.next);
  return (
    <Page title={t("Your races")} narrow>
      <section class="panel">
        <h1>{t("Your races")}</h1>
        <StaleNote from={races} />
        <Loaded from={races}>
          {({ results }) =>
            results.length ? (
              <RaceList races={results} />
            ) : (
              <Empty>
                <p>
                  {rich("Your results will gather here, once you have {link}raced{/link}.", {
                    link: linkTo("/races"),
                  })}
                </p>
              </Empty>
            )
          }
        </Loaded>
        <CursorPager cursors={cursors} onChange={setCursors} following={following} />
      </section>
    </Page>
  );
}
