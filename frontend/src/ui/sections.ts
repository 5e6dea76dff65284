/** The navigation has five sections, each with its pages. */

import { type Phrase, phrase } from "../words/messages";

interface Section {
  name: string;
  label: Phrase;
  /** The section's own link leads to the first tab. */
  tabs: Record<string, Phrase>;
  /** These addresses belong to the section, but lie under none of its tabs. */
  also?: string[];
}

export const SECTIONS = [
  {
    name: "Play",
    label: phrase("Play", { context: "section" }),
    tabs: { "/": phrase("A game"), "/climb": phrase("The climb") },
  },
  {
    name: "Daily",
    label: phrase("Daily"),
    tabs: {
      "/daily": phrase("Today"),
      "/calendar": phrase("Calendar"),
      "/standings": phrase("Standings"),
    },
  },
  {
    name: "Learn",
    label: phrase("Learn"),
    tabs: { "/learn": phrase("Lessons"), "/puzzles": phrase("Puzzles"), "/help": phrase("Help") },
  },
  {
    name: "Friends",
    label: phrase("Friends"),
    tabs: { "/leagues": phrase("Daily times"), "/races": phrase("Races") },
    also: ["/join", "/challenge"],
  },
  {
    name: "History",
    label: phrase("History"),
    tabs: { "/history": phrase("Games"), "/progress": phrase("Progress") },
  },
] as const satisfies Section[];

export function sectionAt(path: string): Section | undefined {
  const isUnder = (href: string) => path === href || path.startsWith(`${href}/`);
  return SECTIONS.find(({ tabs, also = [] }: Section) =>
    [...Object.keys(tabs), ...also].some(isUnder),
  );
}
