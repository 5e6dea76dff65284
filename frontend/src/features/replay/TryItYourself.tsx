/** The player looks for a better move than the one that lost. No try is a move of the game. */

import { Play, Undo2 } from "lucide-preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { inGame } from "../../net/games";
import type { Game } from "../../net/types";
import { useLoad } from "../../net/useLoad";
import { lineTo, type Step } from "../../rules/log";
import { highlightOf } from "../../table/highlights";
import { Table } from "../../table/Table";
import { BackHeader } from "../../ui/BackHeader";
import { Button } from "../../ui/controls";
import { Loaded, ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { useKeys } from "../../ui/useKeys";
import { gameTitle } from "../../ways/registry";
import { type Phrase, phrase, t } from "../../words/messages";
import { takeBack } from "../coach/takeBack";
import { Announcer } from "../play/announcer";
import { Speech } from "../play/Notices";
import { tableRulesFor } from "../play/tableRules";
import { type Answer, Trial } from "./Trial";
import "./try-it-yourself.css";

const ANSWERS: Record<Answer, Phrase> = {
  winnable: phrase("That keeps a win open. Well found!"),
  lost: phrase("No win is left after that one."),
  unknown: phrase("The coach cannot tell whether that keeps a win open."),
  idle: phrase("That changes nothing. Keep looking."),
};
const QUESTION = phrase("A win is still open here. Find a move that keeps it.");

interface Props {
  game: Game;
  /** The game could last be won here. */
  from: Step;
  /** The replay's longest column has this many cards, so that the table keeps its size. */
  longest: number;
  /** This is the address of the review. */
  back: string;
}

export function TryItYourself({ game, from, longest, back }: Props) {
  const { route } = useLocation();
  const trial = useMemo(() => new Trial(from), []);
  const announcer = useMemo(() => new Announcer(trial), []);
  const rules = useMemo(() => tableRulesFor(trial, announcer), []);
  const read = () => call(api.GET("/api/v1/games/{game_id}/review/tries/", inGame(game.id)));
  const tries = useLoad(read, [game.id]);
  const { run, busy, problem } = useAction();
  const { position, unsettled, move } = trial.step.value;
  const answer = tries.data ? trial.answer(tries.data.moves) : null;
  const isRight = answer === "winnable";

  const screen = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A table that has stopped takes no keys, so the focus goes to the way on, and later back.
    const next = answer ? ".sidebar .primary" : '[data-pile][tabindex="0"]';
    screen.current?.querySelector<HTMLElement>(next)?.focus({ preventScroll: true });
  }, [answer]);
  useKeys((key) => {
    const undoes = key === "u" || key === "mod+z";
    if (undoes) trial.undo();
    return undoes;
  });
  const playOn = (found: string) =>
    run(async () => {
      await takeBack(game.id, [...lineTo(from), found]);
      route(`/play/${game.id}`);
    });

  const tone = isRight ? "good" : answer === "lost" && "bad";
  const highlights =
    move && tone ? [{ ...highlightOf(from.position, move, tone), target: undefined }] : [];
  return (
    <main ref={screen} class="table-screen replay try-it-yourself" style={{ "--longest": longest }}>
      <BackHeader href={back} label={t("Review")}>
        <h1>{gameTitle(game)}</h1>
      </BackHeader>
      <div class="blanket">
        <Table
          position={position}
          unsettled={unsettled}
          rules={move ? undefined : rules}
          highlights={highlights}
          longest={longest}
        />
        <Speech announcer={announcer} />
      </div>
      <div class="sidebar">
        <section class="panel">
          <h2>{t("Try it yourself")}</h2>
          <Loaded from={tries}>
            {() => (
              <p class="verdict" role="status">
                {answer ? t(ANSWERS[answer]) : (announcer.message.value?.text ?? t(QUESTION))}
              </p>
            )}
          </Loaded>
          {move && answer && (
            <div class="tiles">
              {isRight && (
                <Button
                  icon={Play}
                  label={t("Play on")}
                  primary
                  disabled={busy}
                  onClick={() => playOn(move)}
                />
              )}
              <Button
                icon={Undo2}
                label={t("Try another")}
                primary={!isRight}
                onClick={() => trial.undo()}
              />
            </div>
          )}
          <ProblemNote problem={problem} />
          <p class="aside">
            {t("Tries are no part of your game, and do not change its accuracy.")}
          </p>
        </section>
      </div>
    </main>
  );
}
