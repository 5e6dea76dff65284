import { ChevronRight } from "lucide-preact";
import type { Shapes } from "../../net/types";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { THEMES, type Theme } from "./words";

type ThemeRecord = Shapes["ThemeRecord"];

/** Fewer tries say too little to call a theme strong or weak. */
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
  return Object.fromEntries([...tag(best, t("Strongest")), ...tag(worst, t("Weakest"))]);
}

/** `records` has the strongest first. Themes that were never met follow. */
export function Themes({ records }: { records: ThemeRecord[] }) {
  const tags = extremes(records);
  const themes = new Set([...records.map(({ theme }) => theme), ...Object.keys(THEMES)] as Theme[]);
  return (
    <section class="panel">
      <h2>{t("Practise a theme")}</h2>
      <ul class="list puzzle-themes">
        {[...themes].map((theme) => {
          const record = records.find((each) => each.theme === theme);
          return (
            <li key={theme}>
              <a href={`/puzzles/next?theme=${theme}`}>
                <span>
                  {t(THEMES[theme].name)} {tags[theme] && <span class="tag">{tags[theme]}</span>}
                  <span class="aside">{t(THEMES[theme].about)}</span>
                </span>
                {record && (
                  <span class="theme-record">
                    {rich("{solved} of {tried}{unseen} solved{/unseen}", {
                      solved: record.solved,
                      tried: record.tried,
                      unseen: <span class="unseen" />,
                    })}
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
