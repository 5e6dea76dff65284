import { CabinSettings } from "./CabinSettings";
import { DeckSettings } from "./DeckSettings";
import { PlaySettings } from "./PlaySettings";

export function Settings() {
  return (
    <div>
      <PlaySettings />
      <DeckSettings />
      <CabinSettings />
    </div>
  );
}
