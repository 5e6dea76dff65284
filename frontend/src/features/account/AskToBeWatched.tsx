import { Eye, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { me } from "../../net/me";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { prefer, preferences } from "../../ui/preferences";
import { useAction } from "../../ui/useAction";
import { phrase, t } from "../../words/messages";

export const WHO_WATCHES = phrase(
  "Those who have finished the deal can, and anyone once it closes.",
);

/** Asks until it is answered, since on a small screen it can be missed. */
export function AskToBeWatched() {
  const [isAsking, setAsking] = useState(
    () => !me.peek().allow_watching && !preferences.peek().wasAskedToBeWatched,
  );
  const { run, problem } = useAction();
  const answer = async (allow_watching: boolean) => {
    if (allow_watching) {
      await call(api.PATCH("/api/v1/me/", { body: { allow_watching } }));
      me.value = { ...me.value, allow_watching };
    }
    prefer({ wasAskedToBeWatched: true });
    setAsking(allow_watching);
  };
  if (!isAsking) return null;
  if (me.value.allow_watching) {
    return <p role="status">{t("Your dailies can be watched. You can change that in Account.")}</p>;
  }
  return (
    <div class="stack note">
      <p>
        <strong>{t("Let others watch your daily wins?")}</strong>
        <span class="aside">{t(WHO_WATCHES)}</span>
      </p>
      <div class="tiles">
        <Button icon={Eye} label={t("Allow")} onClick={() => run(() => answer(true))} />
        <Button icon={EyeOff} label={t("No")} onClick={() => answer(false)} />
      </div>
      <ProblemNote problem={problem} />
    </div>
  );
}
