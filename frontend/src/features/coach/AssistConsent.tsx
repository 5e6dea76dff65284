import type { Game } from "../../net/types";
import { Confirm } from "../../ui/Confirm";

interface Props {
  onYes(): void;
  onClose(): void;
}

function Consent({ title, text, onYes, onClose }: Props & { title: string; text: string }) {
  return (
    <Confirm
      title={title}
      yes="Get help"
      no="Play on alone"
      onYes={() => void onYes()}
      onClose={onClose}
    >
      <p>{text}</p>
    </Confirm>
  );
}

export function AssistConsent(props: Props) {
  const text =
    "A hint or the coach makes this attempt assisted. A win still keeps your daily streak, but it will not be on the leaderboard, and is rated as not finishing.";
  return <Consent title="Leave today’s ranking?" text={text} {...props} />;
}

export function HintConsent({ game, ...props }: Props & { game: Game }) {
  if (game.terms.help === "unranks") return <AssistConsent {...props} />;
  const text =
    "You have another game of this deal unfinished. A hint here marks it as assisted, and the mark cannot be taken off.";
  return <Consent title="Take a hint?" text={text} {...props} />;
}
