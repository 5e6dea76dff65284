import { Play } from "lucide-preact";
import { useLoad } from "../../net/useLoad";
import { LinkButton } from "../../ui/controls";
import { Loaded } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { fetchCheck, HeldNote } from "./HeldNote";
import { resultOf, titleOf } from "./words";

/** A notice about one's own win leads here, whichever way it was played. */
export function CheckPage({ id }: { id: string }) {
  const check = useLoad(() => fetchCheck(id), [id]);
  return (
    <Page title={t("Your win")} narrow>
      <section class="panel">
        <h1>{t("Your win")}</h1>
        <Loaded from={check}>
          {({ standing, win }) => (
            <>
              <p>{`${titleOf(win)} · ${resultOf(win)}`}</p>
              <HeldNote game={id} standing={standing} />
              <LinkButton icon={Play} label={t("Watch it")} href={`/replay/${id}`} />
            </>
          )}
        </Loaded>
      </section>
    </Page>
  );
}
