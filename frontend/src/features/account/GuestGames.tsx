import { CircleDashed, Trophy } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call, isAway } from "../../net/api";
import { me } from "../../net/me";
import type { Game } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { LESSONS_DONE } from "../../session/lastPlayer";
import { KEPT_AS_PRACTICE } from "../../session/overtaken";
import { Dialog } from "../../ui/Dialog";
import { clock, localDay } from "../../ui/format";
import { Loaded, ProblemNote, Waiting } from "../../ui/Loaded";
import { browserStorage, store } from "../../ui/storage";
import { useAction } from "../../ui/useAction";
import { gameTitle } from "../../ways/registry";
import { moveCount } from "../../words/games";
import { t } from "../../words/messages";
import { claimUnsentGuestGames, latestGuestGames, unsentGuestGames } from "../offline/guestGames";
import { settings } from "../settings/followAccount";
import "./guest-games.css";

function Entry({ game }: { game: Game }) {
  const isWon = game.status === "won";
  const day = localDay(game.started_at);
  return (
    <li>
      {isWon ? <Trophy class="won" /> : <CircleDashed />}
      <span>
        {gameTitle(game)}
        <span class="aside">
          {isWon
            ? t("Won in {time}, {day}", { time: clock(game.elapsed_ms), day })
            : t("{moves}, {day}", { moves: moveCount(game.moves), day })}
        </span>
      </span>
    </li>
  );
}

const MOST_SHOWN = 4;

async function latestGames() {
  const latest = await latestGuestGames();
  return { ...latest, results: latest.results.slice(0, MOST_SHOWN) };
}

function LatestGames() {
  const latest = useLoad(latestGames, []);
  return (
    <Loaded from={latest}>
      {({ count: all, results }) => (
        <ul class="guest-games">
          {results.map((game) => (
            <Entry key={game.id} game={game} />
          ))}
          {all > results.length && (
            <li class="aside">
              {t(["and {count} earlier game", "and {count} earlier games"], {
                count: all - results.length,
              })}
            </li>
          )}
        </ul>
      )}
    </Loaded>
  );
}

/** This is asked after a sign-in, since the guest on this device may have been someone else. */
export function GuestGames() {
  const { run, busy, problem } = useAction();
  const [isClosed, setClosed] = useState(false);
  const hasSaved = me.value.guest_games;
  if (isClosed || !(hasSaved || (!isAway.value && unsentGuestGames().length))) return null;
  const answer = (keep: boolean) =>
    run(async () => {
      if (!keep) store(LESSONS_DONE, null); // The answer would make them the account's.
      if (!keep) for (const news of browserStorage.keys(KEPT_AS_PRACTICE)) store(news, null);
      if (hasSaved) me.value = await call(api.POST("/api/v1/me/guest-games/", { body: { keep } }));
      claimUnsentGuestGames(keep);
      if (!keep) return;
      settings.fillFromGuest();
      location.reload();
    });
  return (
    <Dialog title={t("Were these your games?")} onClose={() => setClosed(true)}>
      <p>
        {t(
          "Someone played on this device as a guest. If that was you, add those games to your account. They then count in your statistics, where one that was left can cut a win streak short.",
        )}
      </p>
      {busy ? <Waiting>{t("Saving your answer…")}</Waiting> : <LatestGames />}
      <ProblemNote problem={problem} />
      <div class="row">
        <button type="button" class="primary" onClick={() => answer(true)}>
          {t("Add them")}
        </button>
        <button type="button" onClick={() => answer(false)}>
          {t("Not mine")}
        </button>
      </div>
    </Dialog>
  );
}
