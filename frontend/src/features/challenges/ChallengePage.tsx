import { Columns2, GraduationCap } from "lucide-preact";
import { fetchChallenge } from "../../net/challenges";
import { useLive } from "../../net/live";
import { me } from "../../net/me";
import type { Shapes } from "../../net/types";
import { LinkButton } from "../../ui/controls";
import { clock } from "../../ui/format";
import { Loaded, StaleNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { PlayerLink } from "../../ui/PlayerLink";
import { publicAddress, Share } from "../../ui/Share";
import { moveCount } from "../../words/games";
import { sentences, t } from "../../words/messages";
import { parSentence } from "../results/par";
import { AcceptChallenge } from "./AcceptChallenge";
import { type ChallengeResult, dealTitle, isFaster } from "./challenge";
import "./challenges.css";

type Challenge = Shapes["Challenge"];

function Side({
  name,
  result,
  rival,
}: {
  name: string;
  result?: ChallengeResult;
  rival?: ChallengeResult;
}) {
  const leads = isFaster(result, rival);
  const unwon = result?.final ? t("Resigned") : t("Not won yet");
  return (
    <div class={leads ? "challenge-result faster" : "challenge-result"}>
      <PlayerLink name={name} plain={name !== result?.player} simulated={result?.simulated} />
      <strong>{result?.won ? clock(result.elapsed_ms) : "–"}</strong>
      <span>{result?.won ? t(moveCount(result.moves)) : unwon}</span>
      {result?.assisted && <span class="tag">{t("assisted")}</span>}
      {leads && <span class="tag">{t("faster")}</span>}
    </div>
  );
}

/** Shows the sender once, and then the answers from the best down. */
function Results({ sender, replies, mine }: Pick<Challenge, "sender" | "replies" | "mine">) {
  const answers = [...replies].sort(
    (a, b) => Number(a.assisted) - Number(b.assisted) || a.elapsed_ms - b.elapsed_ms,
  );
  return (
    <div class="tiles">
      <Side name={mine ? t("You") : sender.player} result={sender} rival={answers[0]} />
      {(answers.length ? answers : [undefined]).map((reply, place) => (
        <Side
          key={place}
          name={mine ? (reply?.player ?? t("Your friend")) : t("You")}
          result={reply}
          rival={sender}
        />
      ))}
    </div>
  );
}

function dealText({ deal, cells, replies }: Pick<Challenge, "deal" | "cells" | "replies">): string {
  const title = dealTitle(deal, cells);
  return replies.length > 1
    ? t("{title}, the same cards for all of you.", { title })
    : t("{title}, the same cards for both of you.", { title });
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
    <Page tabs title={t("A challenge")} narrow>
      <section class="panel stack">
        <h1>{t("A challenge")}</h1>
        <StaleNote from={challenge} />
        <Loaded from={challenge}>
          {({ deal, cells, par, par_proved, sender, replies, mine, game, sent, would_assist }) => (
            <>
              <p>
                {sentences(
                  dealText({ deal, cells, replies }),
                  par !== null && parSentence(par, par_proved),
                )}
              </p>
              <Results sender={sender} replies={replies} mine={mine} />
              {replies[0] && (replies[0].won || replies[0].final) && (
                <LinkButton
                  icon={Columns2}
                  label={t("Side by side")}
                  href={`/replay/${sent ?? game}?vs=challenge`}
                  primary
                />
              )}
              {mine && (
                <Share label={t("Copy the link")} text={() => publicAddress(`/challenge/${id}`)} />
              )}
              {!mine && would_assist && (
                <p class="note">
                  {t(
                    "You have had help on this deal, so your game will start as assisted. It can answer this challenge, but not beat it.",
                  )}
                </p>
              )}
              {!mine && !replies[0]?.won && !replies[0]?.final && (
                <AcceptChallenge id={id} game={game} />
              )}
              {!mine && game && (replies[0]?.won || replies[0]?.final) && (
                <LinkButton
                  icon={GraduationCap}
                  label={t("Review your game")}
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
