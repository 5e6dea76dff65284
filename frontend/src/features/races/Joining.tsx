import { useState } from "preact/hooks";
import { me } from "../../net/me";
import { accountPage } from "../../ui/accountPage";
import { ProblemNote } from "../../ui/Loaded";
import { isVisitor } from "../../ui/site";
import { useAction } from "../../ui/useAction";
import { t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
import { joinRace, lastNickname } from "./entering";
import { isNameless, nicknameOf, type RaceProps } from "./race";
import { REMOVED } from "./words";

/** Joins, or gives a guest who is in a nickname. */
export function Joining({ race, reload }: RaceProps) {
  const { you } = race;
  const [nickname, setNickname] = useState(() =>
    you && !isNameless(you) ? nicknameOf(you) : lastNickname(),
  );
  const { run, busy, problem } = useAction();
  const { is_guest: isGuest, name, hidden } = me.value;
  if (race.removed)
    return (
      <p class="note bad" role="alert">
        {t(REMOVED)}
      </p>
    );
  const send = () =>
    run(async () => {
      const entered = await joinRace(race.id, isGuest ? nickname : undefined);
      setNickname((typed) => (typed === nickname && entered ? entered : typed));
      reload();
    });
  const submit = (event: Event) => {
    event.preventDefault();
    send();
  };
  const isSaved = nickname.trim() === you?.player;
  const join = race.scheduled ? t("Join the tournament") : t("Join the race");
  const action = race.state === "running" ? t("Join late") : join;
  return (
    <form class="joining" onSubmit={submit}>
      {isGuest && (
        <label class="field">
          {t("Your nickname")}
          <input
            required
            pattern=".*\S.*"
            maxLength={40}
            autoComplete="nickname"
            value={nickname}
            // A host may well type a name and go straight to Start.
            onBlur={() => you && nickname.trim() && !isSaved && send()}
            onInput={(event) => setNickname(event.currentTarget.value)}
          />
        </label>
      )}
      <button type="submit" class={you ? "quiet" : undefined} aria-disabled={busy}>
        {you ? (isSaved ? t("Saved") : t("Save")) : action}
      </button>
      <ProblemNote problem={problem} />
      {!you && (
        <p class="aside">
          {isGuest
            ? rich("You need no account. To be rated, {link}sign in{/link} first.", {
                link: linkTo(accountPage("login")),
              })
            : rich("You will race as {name}.", {
                name: <bdi>{hidden && race.public ? t("Hidden player") : name}</bdi>,
              })}{" "}
          {isVisitor(me.value) && <a href={`/privacy?race=${race.id}`}>{t("Privacy")}</a>}
        </p>
      )}
    </form>
  );
}
