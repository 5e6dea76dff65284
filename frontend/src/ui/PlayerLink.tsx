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

/** A player's name, leading to their profile if they have one. */
export function PlayerLink({ name, simulated, plain }: Props) {
  const text = <bdi>{name}</bdi>;
  return (
    <span class="name">
      {plain || name === NAMELESS ? text : <a href={profileAddress(name)}>{text}</a>}
      {simulated && <span class="tag">simulated</span>}
    </span>
  );
}
