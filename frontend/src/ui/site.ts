/** What the shell says of this site. */

const said = globalThis.document?.getElementById?.("app")?.dataset ?? {};

export const clubName: string | undefined = said.club;

export const isMembersOnly = "membersOnly" in said;

/** A visitor was let into one race of a site for members, and can reach nothing else. */
export const isVisitor = ({ is_guest }: { is_guest: boolean }): boolean =>
  isMembersOnly && is_guest;
