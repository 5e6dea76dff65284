/** The five words of the navigation, and the pages under each. */

interface Section {
  name: string;
  /** The first is where the word leads. */
  tabs: Record<string, string>;
  /** Addresses that belong to it, but lie under none of its tabs. */
  also?: string[];
}

export const SECTIONS = [
  { name: "Play", tabs: { "/": "A game", "/climb": "The climb" } },
  {
    name: "Daily",
    tabs: { "/daily": "Today", "/calendar": "Calendar", "/standings": "Standings" },
  },
  { name: "Learn", tabs: { "/learn": "Lessons", "/puzzles": "Puzzles", "/help": "Help" } },
  {
    name: "Friends",
    tabs: { "/leagues": "Leagues", "/races": "Races", "/challenges": "Challenges" },
    also: ["/join", "/challenge"],
  },
  {
    name: "History",
    tabs: { "/history": "Games", "/history/races": "Races", "/stats": "Statistics" },
  },
] as const satisfies Section[];

export function sectionAt(path: string): Section | undefined {
  const isUnder = (href: string) => path === href || path.startsWith(`${href}/`);
  return SECTIONS.find(({ tabs, also = [] }: Section) =>
    [...Object.keys(tabs), ...also].some(isUnder),
  );
}
