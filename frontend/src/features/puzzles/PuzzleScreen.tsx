/** A solution is told over the puzzle's table, and a miss gives way to the coach. */

import { Puzzle } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import { pause } from "../../net/api";
import type { Game } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import type { GameSession } from "../../session/GameSession";
import { LinkButton } from "../../ui/controls";
import { LoadedScreen } from "../../ui/LoadedScreen";
import { useTitle } from "../../ui/Page";
import { type Phrase, phrase, t } from "../../words/messages";
import { GameScreen } from "../play/GameScreen";
import { sound } from "../play/sound";
import { fetchAttempt, fetchExplanation, type PuzzleAttempt, takeJustOpened } from "./attempts";
import { Goal, Rule } from "./Goal";
import { Miss } from "./Miss";
import { Solved } from "./Solved";
import { titleOf } from "./words";
import "./puzzles.css";

/** This is long enough to see the deciding move land. */
const LANDING_MS = 450;

const COSTS: Record<PuzzleAttempt["purpose"], Phrase> = {
  rated: phrase("It counts as a miss in your rating, and you can then see the solution."),
  drill: phrase("It comes back tomorrow, and you can see the solution now."),
  retry: phrase("You can then see the solution."),
};

async function withExplanation(attempt: PuzzleAttempt) {
  const explanation = attempt.result === "failed" ? await fetchExplanation(attempt.id) : null;
  return { attempt, explanation };
}

/** The game says when it has been graded, by allowing help. */
function Grading({ session, onGraded }: { session: GameSession; onGraded(): void }) {
  const isGraded = session.game.terms.help !== "none";
  useEffect(() => void (isGraded && onGraded()), [isGraded]);
  return null;
}

export function PuzzleScreen({ game }: { game: Game }) {
  const isPlayedHere = useRef(false);
  const loading = useLoad(async () => {
    const landed = pause(isPlayedHere.current ? LANDING_MS : 0);
    const found = await withExplanation(takeJustOpened(game.id) ?? (await fetchAttempt(game.id)));
    await landed;
    return found;
  }, []);
  const readResult = () => {
    isPlayedHere.current = true;
    loading.reload();
  };
  const result = loading.data?.attempt.result;
  useEffect(
    () => void (isPlayedHere.current && result && sound(result === "solved" ? "win" : "refused")),
    [result],
  );
  useTitle(loading.data ? titleOf(loading.data.attempt) : "");
  return (
    <LoadedScreen from={loading}>
      {({ attempt, explanation }) =>
        explanation ? (
          <Miss attempt={attempt} explanation={explanation} />
        ) : (
          <GameScreen
            game={game}
            parts={{
              title: titleOf(attempt),
              strip: ({ session }) =>
                attempt.result ? (
                  <Solved attempt={attempt} />
                ) : (
                  <>
                    <Goal attempt={attempt} session={session} loading={loading} />
                    <Grading session={session} onGraded={readResult} />
                  </>
                ),
              facts: ({ session }) =>
                !attempt.result && <Rule attempt={attempt} session={session} />,
              ending: () => null,
              menu: () => <LinkButton icon={Puzzle} label={t("Your puzzles")} href="/puzzles" />,
              resigning: attempt.result
                ? { title: t("Stop playing it out?"), text: t("It stays solved.") }
                : { title: t("Give this one up?"), text: t(COSTS[attempt.purpose]) },
            }}
          />
        )
      }
    </LoadedScreen>
  );
}
