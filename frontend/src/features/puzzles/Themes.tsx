import { ChevronRight } from "lucide-preact";
import type { Shapes } from "../../net/types";
import { THEMES, type Theme } from "./words";

type ThemeRecord = Shapes["ThemeRecord"];

/** Fewer say too little to call a theme strong or weak. */
const ENOUGH_TRIES = 3;

const share = ({ solved, tried }: ThemeRecord) => solved / tried;

function extremes(records: ThemeRecord[]): Partial<Record<Theme, string>> {
  const known = records.filter(({ tried }) => tried >= ENOUGH_TRIES);
  const [best, worst] = [known[0], known.at(-1)];
  if (!best || !worst || share(best) <= share(worst)) return {};
  const tag = (like: ThemeRecord, name: string) =>
    known
      .filter(({ solved, tried }) => solved === like.solved && tried === like.tried)
      .map(({ theme }) => [theme, name]);
  return Object.fromEntries([...tag(best, "Strongest"), ...tag(worst, "Weakest")]);
}

/** `records` has the strongest first. Themes that were never met follow. */
export function Themes({ records }: { records: ThemeRecord[] }) {
  const tags = extremes(records);
  const themes = new Set([...records.map(({ theme }) => theme), ...Object.keys(THEMES)] as Theme[]);
  return (
    <section class="panel">
      <h2>Practise a theme</h2>
      <ul class="list puzzle-themes">
        {[...themes].map((theme) => {
          const record = records.find((each) => each.theme === theme);
          return (
            <li key={theme}>
              <a href={`/puzzles/next?theme=${theme}`}>
                <span>
                  {THEMES[theme].name} {tags[theme] && <span class="tag">{tags[theme]}</span>}
                  <span class="aside">{THEMES[theme].about}</span>
                </span>
                {record && (
                  <span class="theme-record">
                    {record.solved} of {record.tried}
                    <span class="unseen"> solved</span>
                    <span class="bar" style={{ "--share": share(record) }} />
                  </span>
                )}
                {!record && <ChevronRight />}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
