import { Page } from "../../ui/Page";
import { t } from "../../words/messages";
import { HelpText } from "./HelpText";

export function HelpPage() {
  return (
    <Page title={t("Help")} narrow>
      <section class="panel">
        <h1>{t("Help")}</h1>
        <HelpText />
      </section>
    </Page>
  );
}
