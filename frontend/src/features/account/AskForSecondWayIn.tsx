import { useEffect } from "preact/hooks";
import type { Shapes } from "../../net/types";
import { canUsePasskeys } from "../../ui/passkeys";
import { prefer, preferences } from "../../ui/preferences";
import { t } from "../../words/messages";

const settle = () => prefer({ wasAskedForSecondWayIn: true });

/** Asks until it is answered either way, and never again on any device. */
export function AskForSecondWayIn({ ways }: { ways: Shapes["WayIn"][] }) {
  const hasEnough = ways.length === 0;
  useEffect(() => {
    if (hasEnough) settle();
  }, [hasEnough]);
  const canAddOne = ways.some((way) => way !== "passkey" || canUsePasskeys());
  if (!canAddOne || preferences.value.wasAskedForSecondWayIn) return null;
  return (
    <section class="panel">
      <p>
        <strong>{t("Add a way to sign in?")}</strong>
        <span class="aside">
          {t("Then a lost password or phone will not cost you your games.")}
        </span>
      </p>
      <div class="tiles">
        <a class="button" href="/accounts/ways-in/" onClick={settle}>
          {t("Add one")}
        </a>
        <button type="button" onClick={settle}>
          {t("No, thanks")}
        </button>
      </div>
    </section>
  );
}
