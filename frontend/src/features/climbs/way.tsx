import { MountainSnow } from "lucide-preact";
import { AgendaLink } from "../../ways/AgendaLink";
import type { Way } from "../../ways/way";
import { phrase, t } from "../../words/messages";
import { lazyFrom } from "../loading/lazy";

export const climb: Way = {
  kind: "climb",
  name: phrase("Climb"),
  title: ({ deal }) =>
    deal ? phrase("climb deal {deal}", { deal }) : phrase("climb deal (secret)"),
  Screen: lazyFrom(() => import("./ClimbScreen"))("ClimbScreen"),
  Agenda({ glance }) {
    const count = glance?.climb?.length;
    return count === undefined ? (
      <AgendaLink icon={MountainSnow} href="/climb" title={t("The climb")}>
        {t("How many can you win in a row, with no undo?")}
      </AgendaLink>
    ) : (
      <AgendaLink icon={MountainSnow} href="/climb" title={t("Your climb")}>
        {t(
          [
            "{count} deal won, and deal {next} is waiting",
            "{count} deals won, and deal {next} is waiting",
          ],
          { count, next: count + 1 },
        )}
      </AgendaLink>
    );
  },
};
