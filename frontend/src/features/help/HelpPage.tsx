import { Page } from "../../ui/Page";
import { HelpText } from "./HelpText";

export function HelpPage() {
  return (
    <Page title="Help" narrow>
      <section class="panel">
        <h1>Help</h1>
        <HelpText />
      </section>
    </Page>
  );
}
