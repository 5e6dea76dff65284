import { Bell, Crown, Flag, type LucideIcon, Scale, SmilePlus, Swords } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { api, call, cursorIn, serverNow } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { useCursors } from "../../ui/address";
import { CursorPager } from "../../ui/CursorPager";
import { dayAndTime } from "../../ui/format";
import { Empty, Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { sentences, t } from "../../words/messages";
import { startWords } from "./startWords";
import { hasUnread } from "./unread";

type Notice = Shapes["Notice"];

/** The first word of a notice's code picks its icon. */
const ICONS: Record<string, LucideIcon> = {
  case: Scale,
  challenge: Swords,
  race: Flag,
  reaction: SmilePlus,
  week: Crown,
};

const PAGE_SIZE = 50;

/** Keeps those that were pushed off the first page, since the second starts after them. */
function withOlder(newest: Notice[], shown: Notice[]): Notice[] {
  const last = newest[PAGE_SIZE - 1];
  return last ? [...newest, ...shown.filter(({ id }) => id < last.id)] : newest;
}

function Entry({ notice, isNew }: { notice: Notice; isNew: boolean }) {
  const Icon = ICONS[notice.code.split("_")[0] ?? ""] ?? Bell;
  return (
    <li>
      <a href={notice.page} style={isNew ? undefined : { fontWeight: 400 }}>
        <Icon />
        <span>
          {sentences(notice.text, notice.starts_at && startWords(notice.starts_at, serverNow()))}
          <span class="aside">
            {dayAndTime(notice.at)} {isNew && <span class="tag">{t("new")}</span>}
          </span>
        </span>
      </a>
    </li>
  );
}

/** What is shown counts as read, but stays marked as new for as long as the page is open. */
function useReading(notices: Notice[] | undefined): Set<number> {
  const { current: fresh } = useRef(new Set<number>());
  const unread = notices?.filter(({ read }) => !read) ?? [];
  for (const { id } of unread) fresh.add(id);
  useEffect(() => {
    if (!notices) return;
    hasUnread.value = false;
    const until = unread[0]?.id;
    // If it fails, they are new again next time.
    if (until) call(api.POST("/api/v1/inbox/read/", { body: { until } })).catch(() => {});
  }, [Boolean(notices), unread[0]?.id]);
  return fresh;
}

export function InboxPage() {
  const [cursors, setCursors] = useCursors();
  const cursor = cursors.at(-1);
  const inbox = useLive<Shapes["Inbox"], Shapes["LiveInbox"]>(
    {
      read: () => call(api.GET("/api/v1/inbox/", { params: { query: { cursor } } })),
      socket: {
        type: "inbox",
        path: () => (me.value.id && !cursor ? "inbox/" : undefined),
        apply: (read, { newest }) => ({ ...read, results: withOlder(newest, read.results) }),
      },
    },
    [cursor],
  );
  const fresh = useReading(inbox.data?.results);
  const following = cursorIn(inbox.data?.next);
  return (
    <Page title={t("Inbox")} narrow>
      <section class="panel">
        <h1>{t("Inbox")}</h1>
        <StaleNote from={inbox} />
        <Loaded from={inbox}>
          {({ results }) =>
            results.length ? (
              <ul class="list">
                {results.map((notice) => (
                  <Entry key={notice.id} notice={notice} isNew={fresh.has(notice.id)} />
                ))}
              </ul>
            ) : (
              <Empty>
                <p>
                  {t(
                    "Nothing yet. Answers to your challenges, and your friends’ races and reactions, will be told here.",
                  )}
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
