/** A league's leaderboard for a day lists every member, whether or not they have played. */

import { useEffect, useRef, useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Daily, Shapes } from "../../net/types";
import { asDate, useAddress, useChoice } from "../../ui/address";
import { Pager, Segments } from "../../ui/controls";
import { capital, dayName, shiftDay } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { t } from "../../words/messages";
import { openUntil } from "../daily/day";
import { checkUnread } from "../inbox/unread";
import { MemberRow } from "./MemberRow";
import { hasFinished, inOrder, type Member, ORDERS, type Order, wordsFor } from "./orders";
import { ReactionDialog } from "./Reactions";
import "../results/rank-table.css";

type Day = Shapes["LeagueDay"];

function useDay(league_id: string, date: string) {
  const params = { path: { league_id, date } };
  return useLive<Day, Shapes["LiveLeagueDay"]>(
    {
      read: () => call(api.GET("/api/v1/leagues/{league_id}/daily/{date}/members/", { params })),
      socket: {
        type: "league_day",
        path: () => `leagues/${league_id}/daily/${date}/members/`,
        apply: (_, { day }) => day,
      },
    },
    [league_id, date],
  );
}

/** A reaction that arrives here has also reached the inbox. */
function useUnreadMark(own: Member | undefined): void {
  const reactions = own && JSON.stringify(own.reactions);
  const before = useRef(reactions);
  useEffect(() => {
    if (reactions && before.current && reactions !== before.current) checkUnread();
    before.current = reactions;
  }, [reactions]);
}

function noteOn({ revealed }: Day, order: Order): string | undefined {
  if (order === "accuracy" && !revealed) {
    return t("Accuracy would give this deal’s par away, so it shows once you have finished.");
  }
  const { about } = ORDERS[order];
  return about && t(about);
}

interface ChoiceProps {
  options: [Order, string][];
  value: Order;
  onChange(order: Order): void;
}

/** The orders that need explaining wait behind More. */
function OrderChoice({ options, value, onChange }: ChoiceProps) {
  const [showsAll, setShowsAll] = useState(Boolean(ORDERS[value].about));
  const plain = options.filter(([order]) => !ORDERS[order].about);
  return (
    <Segments<Order | "more">
      label={t("Order")}
      options={showsAll ? options : [...plain, ["more", t("More")]]}
      value={value}
      onChange={(chosen) => (chosen === "more" ? setShowsAll(true) : onChange(chosen))}
    />
  );
}

interface Props {
  league: Shapes["League"];
  today: Daily;
  firstDay?: string | null;
  /** The viewer has finished today's deal, and `today` does not know yet. */
  onFinished(): void;
}

export function DayLeaderboard({ league, today, firstDay, onFinished }: Props) {
  const { query, change } = useAddress();
  const asked = asDate(query.day);
  const earlier = asked && asked < today.date ? asked : undefined;
  const options = Object.entries(ORDERS).map(
    ([order, { name }]) => [order, t(name)] as [Order, string],
  );
  const [order, setOrder] = useChoice("by", options);
  const [openId, setOpenId] = useState<number>();
  const date = earlier ?? today.date;
  const day = useDay(league.id, date);
  const memberWith = (id?: number | null) => day.data?.results.find((each) => each.id === id);
  const [own, opened] = [memberWith(me.value.id), memberWith(openId)];
  useUnreadMark(own);
  useEffect(() => {
    const isKnown = today.attempt && today.attempt.status !== "playing";
    if (!earlier && own && hasFinished(own) && !isKnown) onFinished();
  }, [own?.state]);
  const turn = (days: number) => () => {
    const next = shiftDay(date, days);
    change({ day: next < today.date ? next : undefined });
  };
  const hasOrder = order !== "time" || day.data?.results.some(({ state }) => state === "ranked");
  const note = day.data && noteOn(day.data, order);
  return (
    <section class="panel live-board league-day">
      <h2 class="unseen">{day.data?.closed ? t("Final leaderboard") : t("The day")}</h2>
      <Pager
        unit="day"
        onBack={firstDay && date <= firstDay ? undefined : turn(-1)}
        onOn={earlier ? turn(1) : undefined}
      >
        {capital(dayName(date))}
      </Pager>
      {day.data?.closed === false && <p class="aside closing">{openUntil(day.data.closes_at)}</p>}
      {hasOrder && <OrderChoice options={options} value={order} onChange={setOrder} />}
      <StaleNote from={day} />
      {note && <p class="aside">{note}</p>}
      <Loaded from={day}>
        {({ results }) => (
          <table class="board">
            <thead>
              <tr>
                {[t("Rank"), t("Player"), t("Result"), t("Reactions")].map((heading) => (
                  <th key={heading} scope="col">
                    <span class="unseen">{heading}</span>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {inOrder(results, order).map((member) => (
                <MemberRow
                  key={member.id}
                  league={league.id}
                  member={member}
                  words={wordsFor(member, order, Boolean(day.data?.closed))}
                  onReactions={() => setOpenId(member.id)}
                />
              ))}
            </tbody>
          </table>
        )}
      </Loaded>
      {opened && (
        <ReactionDialog
          league={league}
          date={date}
          to={opened}
          onReacted={day.reload}
          onClose={() => setOpenId(undefined)}
        />
      )}
    </section>
  );
}
