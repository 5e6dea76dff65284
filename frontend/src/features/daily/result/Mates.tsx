/** Lists how the player's mates did beside them, or offers the link that finds a first mate. */

import { UserPlus } from "lucide-preact";
import { api, call } from "../../../net/api";
import { onDay } from "../../../net/daily";
import { useLive } from "../../../net/live";
import type { Daily, Shapes } from "../../../net/types";
import { clock } from "../../../ui/format";
import { Share } from "../../../ui/Share";
import { t } from "../../../words/messages";
import { invitationLink } from "../../results/invitations";
import { stateWords } from "../../results/mateStates";
import { POLL_MS } from "../day";
import { type Attempt, timeOf } from "./outcome";

type Mate = Shapes["Mate"];

/** Words what a mate did, and by how much their time differs from the player's own. */
export function mateWords(mate: Mate, own: Attempt, isOver: boolean): [string, string?] {
  const { state, elapsed_ms } = mate;
  if (state !== "ranked") return [stateWords(state, isOver)];
  if (elapsed_ms === null || own.relaxed) return [t("Won")];
  if (!timeOf(own) || own.standing !== "ranked") return [clock(elapsed_ms)];
  // Whole seconds are compared, so that the gap is that of the two times on show.
  const gap = 1000 * (Math.floor(elapsed_ms / 1000) - Math.floor(own.elapsed_ms / 1000));
  if (!gap) return [clock(elapsed_ms), t("level with you")];
  const by = clock(Math.abs(gap));
  return [clock(elapsed_ms), gap < 0 ? t("{by} faster", { by }) : t("{by} slower", { by })];
}

/** The result stands without them, so they are left out while they cannot be read. */
export const useMates = ({ date, closed }: Daily) =>
  useLive(
    {
      read: () => call(api.GET("/api/v1/daily/{date}/mates/", onDay(date))),
      expiresInMs: ({ count }) => (count && !closed ? POLL_MS : undefined),
    },
    [date],
  ).data;

interface Props {
  daily: Daily;
  attempt: Attempt;
  mates: Shapes["Mates"];
}

export function Mates({ daily: { date, closed }, attempt, mates: { results, count } }: Props) {
  if (!count) {
    return (
      <div class="tiles">
        <Share icon={UserPlus} label={t("Compare with a friend")} text={invitationLink} />
      </div>
    );
  }
  return (
    <ul class="mates" aria-label={t("Friends")}>
      {results.map((mate) => {
        const [figure, gap] = mateWords(mate, attempt, closed);
        return (
          <li key={mate.player}>
            <a href={`/leagues/${mate.league}?day=${date}`}>
              <span class="name">
                <bdi>{mate.player}</bdi>
                {mate.simulated && <span class="tag">{t("simulated")}</span>}
              </span>
              {gap && <span class="aside">{gap}</span>}{" "}
              {mate.state === "ranked" ? (
                <strong>{figure}</strong>
              ) : (
                <span class="aside">{figure}</span>
              )}
            </a>
          </li>
        );
      })}
      {count > results.length && (
        <li>
          <a class="aside" href="/leagues">
            {t("and {count} more", { count: count - results.length })}
          </a>
        </li>
      )}
    </ul>
  );
}
