import { useEffect, useState } from "preact/hooks";
import { api, call, Problem } from "../../net/api";
import { answered, fetchReview, inGame } from "../../net/games";
import { LiveSocket } from "../../net/socket";
import type { Game, GameSocketFrame, Review } from "../../net/types";
import { useAction } from "../../ui/useAction";
import { canResume } from "../results/outcome";

/** The mark costs nothing on a game that is in no record. */
export const marksItself = (game: Game): boolean =>
  canResume(game) && !game.assisted && game.terms.in_statistics;

/**
 * Returns null if a review would mark a game as assisted, and the player has not agreed to that.
 * `onVerdict` hears of the losing move while its explanation is still being worked out.
 */
async function obtain(
  game: Game,
  consent: boolean,
  onVerdict: (review: Review) => void,
): Promise<Review | null> {
  if (marksItself(game) && !consent) return null;
  const body = { accept_assisted: consent, warn: !consent };
  const request = api.POST("/api/v1/games/{game_id}/review/", { ...inGame(game.id), body });
  const first = await call(request).catch((error) =>
    error instanceof Problem && error.code === "would_assist" ? null : Promise.reject(error),
  );
  if (first?.status !== "pending") return first;
  if (first.verdict && first.seq === game.seq) onVerdict(first);
  let socket: LiveSocket<GameSocketFrame> | undefined;
  const pushed = new Promise<Review>((resolve) => {
    socket = new LiveSocket<GameSocketFrame>(`games/${game.id}/`, (frame) => {
      if (frame.type === "review" && frame.seq === first.seq) resolve(frame);
      if (frame.type !== "game") return;
      // A quick answer is pushed before the socket is open.
      fetchReview(game.id).then(
        (found) => found.status === "done" && resolve(found),
        () => {},
      );
    });
  });
  return answered(first, () => fetchReview(game.id), pushed).finally(() => socket?.close());
}

/** A won game is reviewed at once, and any other when asked. Neither marks a game unannounced. */
export function useReview(game: Game, isAsked: boolean, onMovedOn: () => void) {
  const [review, setReview] = useState<Review>();
  const [consent, setConsent] = useState<"needed" | "asking">();
  const { run, busy, problem } = useAction();
  const request = (isAgreed: boolean, otherwise: typeof consent) =>
    run(async () => {
      const found = await obtain(game, isAgreed, setReview);
      if (!found) setConsent(otherwise);
      else if (found.seq === game.seq) setReview(found);
      else onMovedOn();
    });
  useEffect(() => {
    if (game.mine && (isAsked || game.status === "won")) {
      request(false, isAsked ? "asking" : "needed");
    } else {
      const isCurrent = (found: Review) => found.status === "done" && found.seq === game.seq;
      fetchReview(game.id).then(
        (found) => isCurrent(found) && setReview(found),
        () => {},
      );
    }
  }, []);
  return {
    review,
    busy,
    problem,
    consent,
    ask: () => request(false, "asking"),
    agree: () => request(true, "asking"),
    stopAsking: () => setConsent("needed"),
  };
}
