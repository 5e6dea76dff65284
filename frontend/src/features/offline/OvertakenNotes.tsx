import { useReducer } from "preact/hooks";
import { lastSendReport, owner } from "../../session/browser";
import { allOvertaken, KEPT_AS_PRACTICE, keptAsPractice } from "../../session/overtaken";
import { browserStorage as storage } from "../../ui/storage";
import { gameTitle } from "../../ways/registry";
import { sentences, t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";

/** Says what has become of moves that their game no longer took. */
export function OvertakenNotes() {
  const [, redraw] = useReducer((times: number, _: null) => times + 1, 0);
  const forget = (key: string) => () => {
    storage.store(key, null);
    redraw(null);
  };
  if (!lastSendReport.value) return null;
  const refused = allOvertaken(storage).filter((each) => each.owner === owner() && each.refusal);
  return (
    <>
      {keptAsPractice(storage).map((game) => (
        <p key={game.id} class="note offline-note">
          <span>
            {rich(
              "A game moved on before your moves here were sent. They are in History as {link}{title}{/link}.",
              { link: linkTo(`/play/${game.id}`), title: gameTitle(game) },
            )}
          </span>
          <button type="button" onClick={forget(KEPT_AS_PRACTICE + game.id)}>
            {t("OK")}
          </button>
        </p>
      ))}
      {refused.map(({ key, refusal }) => (
        <p key={key} class="note offline-note">
          <span>
            {refusal?.code === "game_secret"
              ? t(
                  "A ranked game moved on before your moves here were sent. They will be in History as practice once its deal is open to all.",
                )
              : sentences(
                  t(
                    "A game moved on before your moves here were sent, and they could not be kept as practice.",
                  ),
                  refusal?.message,
                )}
          </span>
          <button type="button" onClick={forget(key)}>
            {t("Discard")}
          </button>
        </p>
      ))}
    </>
  );
}
