import { Coffee, Timer } from "lucide-preact";
import { useLocation } from "preact-iso";
import { api, call } from "../../net/api";
import { onDay } from "../../net/daily";
import { tableFor } from "../../net/games";
import { Button } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { prefer, preferences } from "../../ui/preferences";
import { useAction } from "../../ui/useAction";
import { phrase, t } from "../../words/messages";
import { keepGhostChoice } from "../ghosts/ghostChoice";
import "./daily.css";

const TIMED = {
  relaxed: false,
  icon: Timer,
  label: phrase("Start the clock"),
  warning: phrase("You get one try, and the clock never stops."),
};
const RELAXED = {
  relaxed: true,
  icon: Coffee,
  label: phrase("Play without the clock"),
  warning: phrase("A win keeps your streak, but gets no rank."),
};

/** Starts a date's deal in either way. The way that was chosen last comes first. */
export function Start({ date, rival }: { date: string; rival?: string }) {
  const { route } = useLocation();
  const { run, busy, problem } = useAction();
  const [usual, other] = preferences.value.relaxed ? [RELAXED, TIMED] : [TIMED, RELAXED];
  const start = async (relaxed: boolean) => {
    const request = { ...onDay(date), body: { relaxed } };
    const game = await call(api.POST("/api/v1/daily/{date}/attempt/", request));
    if (rival && !relaxed) keepGhostChoice(game, { rival });
    route(tableFor(game));
    if (relaxed !== usual.relaxed) prefer({ relaxed });
  };
  const props = ({ relaxed, icon, label }: typeof TIMED) => ({
    icon,
    label: t(label),
    disabled: busy,
    onClick: () => run(() => start(relaxed)),
  });
  return (
    <div class="start">
      <Button {...props(usual)} primary />
      <p class="aside">{t(usual.warning)}</p>
      <Button {...props(other)} />
      <ProblemNote problem={problem} />
    </div>
  );
}
