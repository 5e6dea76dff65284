import type { ComponentChildren } from "preact";
import { t } from "../words/messages";
import "./controls.css";

/** The server calls a guest or a deleted account this. No account can take the name. */
export const NAMELESS = "Guest";

export const profileAddress = (name: string): string => `/players/${encodeURIComponent(name)}`;

interface Props {
  name: string;
  simulated?: boolean;
  /** The player is known to have no profile that this viewer may see. */
  plain?: boolean;
}

/** Shows a player's name in a sentence, leading to their profile if they have one. */
export function ProfileLink({ name, plain }: Omit<Props, "simulated">) {
  const text = <bdi>{name === NAMELESS ? t("Guest") : name}</bdi>;
  return plain || name === NAMELESS ? text : <a href={profileAddress(name)}>{text}</a>;
}

/** Shows a player's name in a row of a ranking. Its children are more tags. */
export function PlayerLink({
  simulated,
  children,
  ...link
}: Props & { children?: ComponentChildren }) {
  return (
    <span class="name">
      <ProfileLink {...link} />
      {simulated && <span class="tag">{t("simulated")}</span>}
      {children}
    </span>
  );
}
