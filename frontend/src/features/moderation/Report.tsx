import { Flag } from "lucide-preact";
import { useState } from "preact/hooks";
import { api, call } from "../../net/api";
import { me } from "../../net/me";
import { Button, IconButton } from "../../ui/controls";
import { Dialog } from "../../ui/Dialog";
import { ProblemNote } from "../../ui/Loaded";
import { NAMELESS } from "../../ui/PlayerLink";
import { useAction } from "../../ui/useAction";
import { type Phrase, t } from "../../words/messages";
import { REASONS } from "./reasons";

interface Props {
  player: string;
  /** Without a win, a doubt is about the player's wins as a whole. */
  win?: string;
}

function ReportDialog({ player, win, onClose }: Props & { onClose(): void }) {
  const { run, busy, problem } = useAction();
  const [isSent, setSent] = useState(false);
  const choice = (offered: Phrase, game?: string) => {
    const reason = String(offered.message);
    const send = async () => {
      await call(api.POST("/api/v1/reports/", { body: { player, reason, game } }));
      setSent(true);
    };
    return (
      <button type="button" aria-disabled={busy} onClick={() => run(send)}>
        {t(offered)}
      </button>
    );
  };
  return (
    <Dialog title={t("Report {player}", { player })} onClose={onClose}>
      {isSent ? (
        <p role="status">{t("Thank you. You will hear the outcome in your inbox.")}</p>
      ) : (
        <>
          {choice(win ? REASONS.win : REASONS.wins, win)}
          {choice(REASONS.name)}
          <p class="aside">{t("It goes to a moderator. Nobody is told who sent it.")}</p>
          <ProblemNote problem={problem} />
        </>
      )}
    </Dialog>
  );
}

/** Lets an account report another player, in two taps. */
export function Report({ withLabel, ...props }: Props & { withLabel?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const { player } = props;
  if (me.value.is_guest || me.value.name === player || player === NAMELESS) return null;
  const Opener = withLabel ? Button : IconButton;
  return (
    <>
      <Opener icon={Flag} label={t("Report {player}", { player })} onClick={() => setOpen(true)} />
      {isOpen && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
