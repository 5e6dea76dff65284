import { LanguageLink } from "../../ui/LanguageLink";
import { CabinSettings } from "./CabinSettings";
import { DeckSettings } from "./DeckSettings";
import { PlaySettings } from "./PlaySettings";

export function Settings() {
  return (
    <div>
      <LanguageLink />
      <PlaySettings />
      <DeckSettings />
      <CabinSettings />
    </div>
  );
}
