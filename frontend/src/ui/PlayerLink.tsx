import { t } from "../words/messages";
import "./controls.css";

/** What the server calls a guest or a deleted account. No account can take the name. */
const NAMELESS = "Guest";

export const profileAddress = (name: string): string => `/players/${encodeURIComponent(name)}`;

interface Props {
  name: string;
  simulated?: boolean;
  /** For a player known to have no profile that this viewer may see. */
  plain?: boolean;
}

/** A player's name in a sentence, leading to their profile if they have one. */
export function ProfileLink({ name, plain }: Omit<Props, "simulated">) {
  const text = <bdi>{name === NAMELESS ? t("Guest") : name}</bdi>;
  return plain || name === NAMELESS ? text : <a href={profileAddress(name)}>{text}</a>;
}

/** The same in a row of a board. */
export function PlayerLink({ simulated, ...link }: Props) {
  return (
    <span class="name">
      <ProfileLink {...link} />
      {simulated && <span class="tag">{t("simulated")}</span>}
    </span>
  );
}
