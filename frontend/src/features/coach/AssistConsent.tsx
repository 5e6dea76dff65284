import { Confirm } from "../../ui/Confirm";

export function AssistConsent({ onYes, onClose }: { onYes(): void; onClose(): void }) {
  return (
    <Confirm
      title="Leave today’s ranking?"
      yes="Get help"
      no="Play on alone"
      onYes={() => void onYes()}
      onClose={onClose}
    >
      <p>
        A hint or the coach makes this attempt assisted. A win still keeps your streak, but it will
        not be on the leaderboard.
      </p>
    </Confirm>
  );
}
