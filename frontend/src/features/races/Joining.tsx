import { useState } from "preact/hooks";
import { me } from "../../net/me";
import { accountPage } from "../../ui/accountPage";
import { ProblemNote } from "../../ui/Loaded";
import { useAction } from "../../ui/useAction";
import { joinRace, lastNickname } from "./entering";
import type { RaceProps } from "./race";

/** Joins, or gives a guest who is in a nickname. */
export function Joining({ race, reload }: RaceProps) {
  const [nickname, setNickname] = useState(lastNickname);
  const { run, busy, problem } = useAction();
  const { is_guest: isGuest, name } = me.value;
  if (race.removed) return <p class="note bad">The host has removed you from this race.</p>;
  const submit = (event: Event) => {
    event.preventDefault();
    run(() => joinRace(race.id, isGuest ? nickname : undefined).then(reload));
  };
  const action = race.state === "running" ? "Join late" : "Join the race";
  return (
    <form class="joining" onSubmit={submit}>
      {isGuest && (
        <label class="field">
          Your nickname
          <input
            required
            pattern=".*\S.*"
            maxLength={40}
            autoComplete="nickname"
            value={nickname}
            onInput={(event) => setNickname(event.currentTarget.value)}
          />
        </label>
      )}
      <button type="submit" class={race.you ? "quiet" : undefined} aria-disabled={busy}>
        {race.you ? "Save" : action}
      </button>
      <ProblemNote problem={problem} />
      {!race.you && (
        <p class="aside">
          {isGuest ? (
            <>
              You need no account. Have one? <a href={accountPage("login")}>Sign in</a> first.
            </>
          ) : (
            <>
              You will race as <bdi>{name}</bdi>.
            </>
          )}
        </p>
      )}
    </form>
  );
}
