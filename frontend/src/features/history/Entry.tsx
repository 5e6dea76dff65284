import { CircleDashed, Flag, GraduationCap, Play, Trophy } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { Game, Shapes } from "../../net/types";
import { againstPar, clock, localDay, percent } from "../../ui/format";
import { gameTitle, wayOf } from "../../ways/registry";
import { levelName, moveCount } from "../../words/games";
import { phrase, t } from "../../words/messages";
import { canResume, canReview, outcomeOf, outcomeWords } from "../results/outcome";
import { PerfectTag } from "../results/PerfectTag";
import { STANDING_NAMES } from "../results/standingNotes";
import { linksOf } from "./entryLinks";
import { statusName } from "./historyView";
import "./history.css";

const TAGS = { ...STANDING_NAMES, shared: phrase("shared") };

function lookOf(game: Game) {
  if (outcomeOf(game) === "won") {
    const isTimed = !wayOf(game).hidesClock?.(game);
    return {
      icon: <Trophy class="won" />,
      text: isTimed ? t("Won in {time}", { time: clock(game.elapsed_ms) }) : statusName("won"),
    };
  }
  if (game.final || game.status === "won") return { icon: <Flag />, text: outcomeWords(game) };
  return { icon: <CircleDashed />, text: statusName(game.status) };
}

function Tags({ game, worth_reviewing }: Shapes["HistoryEntry"]) {
  const isAssisted = game.assisted && !wayOf(game).isForLearning;
  const tags = new Set([
    game.standing !== "ranked" && game.standing,
    isAssisted && "assisted",
    game.shared && "shared",
  ] as const);
  return (
    <>
      {game.perfect && <PerfectTag />}{" "}
      {[...tags].map(
        (tag) =>
          tag && (
            <>
              <span class="tag">{t(TAGS[tag])}</span>{" "}
            </>
          ),
      )}
      {worth_reviewing && <span class="tag worth">{t("worth reviewing")}</span>}
    </>
  );
}

/** Keeps each fact on one line, with a dot between it and the next. */
function Facts({ of }: { of: (string | false | null)[] }) {
  return (
    <span class="aside entry-facts">
      {of.map(
        (fact) =>
          fact && (
            <>
              <span>{fact}</span>{" "}
            </>
          ),
      )}
    </span>
  );
}

function DealLink({ game, tries }: Shapes["HistoryEntry"]) {
  if (tries > 1) {
    const label = t(["{count} try", "{count} tries"], { count: tries });
    return <a href={`/history/tries/${game.id}`}>{label}</a>;
  }
  const canCompare = game.status === "won" && game.terms.in_statistics;
  return canCompare ? <a href={`/replay/${game.id}?vs`}>{t("Compare")}</a> : null;
}

interface Props {
  entry: Shapes["HistoryEntry"];
  title?: string;
  /** These links take the place of the one to the deal's page. */
  children?: ComponentChildren;
}

export function Entry({ entry, title = gameTitle(entry.game), children }: Props) {
  const { game } = entry;
  const { moves, par, accuracy, level } = game;
  const outcome = lookOf(game);
  return (
    <li class="entry">
      <a href={`/replay/${game.id}`}>
        {outcome.icon}
        <span>
          {title} <Tags {...entry} />
          <Facts
            of={[
              t("{outcome}, {moves}", { outcome: outcome.text, moves: moveCount(moves) }),
              par !== null && againstPar(moves, par),
            ]}
          />
          <Facts
            of={[
              accuracy !== null && t("{share} accuracy", { share: percent(accuracy / 100) }),
              level && levelName(level),
              localDay(game.started_at),
            ]}
          />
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
      {canReview(game) && (
        <a
          class="row-action"
          href={`/replay/${game.id}?review`}
          aria-label={t("Review {game}", { game: title })}
        >
          <GraduationCap /> {t("Review")}
        </a>
      )}
      <p class="entry-links">
        {linksOf(entry).map(({ href, label }) => (
          <a key={href} href={href}>
            {label}
          </a>
        ))}
        {children ?? <DealLink {...entry} />}
      </p>
    </li>
  );
}
