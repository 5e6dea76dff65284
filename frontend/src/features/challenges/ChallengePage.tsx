import { GraduationCap } from "lucide-preact";
import { fetchChallenge } from "../../net/challenges";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { LinkButton } from "../../ui/controls";
import { clock, count, withCells } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { PlayerLink } from "../../ui/PlayerLink";
import { linkTo, Share } from "../../ui/Share";
import { parWords } from "../results/par";
import { AcceptChallenge } from "./AcceptChallenge";
import { isFaster } from "./faster";
import "./challenges.css";

type Challenge = Shapes["Challenge"];
type Result = Shapes["Result"];

function Side({ name, result, rival }: { name: string; result?: Result; rival?: Result }) {
  const leads = isFaster(result, rival);
  const unwon = result?.final ? "Resigned" : "Not won yet";
  return (
    <div class={leads ? "challenge-result faster" : "challenge-result"}>
      <PlayerLink name={name} plain={name !== result?.player} simulated={result?.simulated} />
      <strong>{result?.won ? clock(result.elapsed_ms) : "–"}</strong>
      <span>{result?.won ? count(result.moves, "move") : unwon}</span>
      {result?.assisted && <span class="tag">assisted</span>}
      {leads && <span class="tag">faster</span>}
    </div>
  );
}

/** The sender once, and then the answers from the best down. */
function Results({ sender, replies, mine }: Pick<Challenge, "sender" | "replies" | "mine">) {
  const answers = [...replies].sort(
    (a, b) => Number(a.assisted) - Number(b.assisted) || a.elapsed_ms - b.elapsed_ms,
  );
  return (
    <div class="tiles">
      <Side name={mine ? "You" : sender.player} result={sender} rival={answers[0]} />
      {(answers.length ? answers : [undefined]).map((reply, place) => (
        <Side
          key={place}
          name={mine ? (reply?.player ?? "Your friend") : "You"}
          result={reply}
          rival={sender}
        />
      ))}
    </div>
  );
}

export function ChallengePage({ id }: { id: string }) {
  const challenge = useLive<Challenge, Shapes["LiveChallenge"]>(
    {
      read: () => fetchChallenge(id),
      socket: {
        type: "challenge",
        // Someone who has never played has no result to hear of.
        path: ({ mine, game }) => (mine || game || me.value.id ? `challenges/${id}/` : undefined),
        apply: (_, frame) => frame.challenge,
      },
    },
    [id],
  );
  return (
    <Page tabs title="A challenge" narrow>
      <section class="panel stack">
        <h1>A challenge</h1>
        <StaleNote from={challenge} />
        <Loaded from={challenge}>
          {({ deal, cells, par, par_proved, sender, replies, mine, game, would_assist }) => (
            <>
              <p>
                Deal {deal}
                {withCells(cells)}, the same cards for {replies.length > 1 ? "all" : "both"} of you.
                {par && ` Par is ${parWords(par, par_proved)}.`}
              </p>
              <Results sender={sender} replies={replies} mine={mine} />
              {mine && <Share label="Copy the link" text={() => linkTo(`/challenge/${id}`)} />}
              {!mine && would_assist && (
                <p class="note">
                  You have had help on this deal, so your game will start as assisted. It can answer
                  this challenge, but not beat it.
                </p>
              )}
              {!mine && !replies[0]?.won && !replies[0]?.final && (
                <AcceptChallenge id={id} game={game} />
              )}
              {!mine && game && (replies[0]?.won || replies[0]?.final) && (
                <LinkButton
                  icon={GraduationCap}
                  label="Review your game"
                  href={`/replay/${game}`}
                />
              )}
            </>
          )}
        </Loaded>
      </section>
    </Page>
  );
}
