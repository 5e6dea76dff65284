import { Languages } from "lucide-preact";
import { t } from "../words/messages";

/** The server draws the choice, so that the same page serves someone who cannot sign in yet. */
export function LanguageLink() {
  const name = t("English", { context: "the name of your language, in that language" });
  // A page keeps its tab and its order in its address, and changes that without drawing this again.
  const aim = ({ currentTarget }: Event) => {
    (currentTarget as HTMLAnchorElement).href = address();
  };
  return (
    <a class="language" href={address()} aria-label={t("Language: {name}", { name })} onClick={aim}>
      <Languages />
      <span translate={false}>{name}</span>
    </a>
  );
}

const address = () =>
  `/accounts/language/?${new URLSearchParams({ next: location.pathname + location.search })}`;
