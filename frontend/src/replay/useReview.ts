import { useEffect, useState } from "preact/hooks";
import { answered, askReview, fetchReview } from "../net/games";
import type { GameFrame } from "../net/link";
import { LiveSocket } from "../net/socket";
import type { Game, Review } from "../net/types";
import { useAction } from "../ui/useAsync";

async function obtain(game: Game, consent: boolean): Promise<Review> {
  const first = await askReview(game.id, consent);
  if (first.status === "done") return first;
  let socket: LiveSocket<GameFrame> | undefined;
  const pushed = new Promise<Review>((resolve) => {
    socket = new LiveSocket<GameFrame>(`games/${game.id}/`, (frame) => {
      if (frame.type === "review" && frame.seq === first.seq) resolve(frame);
    });
  });
  return answered(first, () => fetchReview(game.id), pushed).finally(() => socket?.close());
}

/** A won game is reviewed at once. Any other waits to be asked, since a review assists it. */
export function useReview(game: Game, isAsked: boolean, onMovedOn: () => void) {
  const [review, setReview] = useState<Review>();
  const { run, busy, problem } = useAction();
  const ask = (consent = false) =>
    run(async () => {
      const found = await obtain(game, consent);
      if (found.seq === game.seq) setReview(found);
      else onMovedOn();
    });
  useEffect(() => {
    if (game.mine && (isAsked || game.status === "won")) ask();
    else {
      const isCurrent = (found: Review) => found.status === "done" && found.seq === game.seq;
      fetchReview(game.id).then(
        (found) => isCurrent(found) && setReview(found),
        () => {},
      );
    }
  }, []);
  return { review, ask, busy, problem };
}
