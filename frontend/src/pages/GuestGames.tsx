import { api, call } from "../net/api";
import { me } from "../net/me";
import { Dialog } from "../ui/Dialog";
import { ProblemNote } from "../ui/Loaded";
import { useAction } from "../ui/useAsync";

/** Asked after a sign-in, since the guest on this device may have been someone else. */
export function GuestGames() {
  const { run, problem } = useAction();
  if (!me.value.guest_games) return null;
  const answer = (keep: boolean) =>
    run(async () => {
      me.value = await call(api.POST("/api/v1/me/guest-games/", { body: { keep } }));
      if (keep) location.reload();
    });
  const later = () => {
    me.value = { ...me.value, guest_games: false };
  };
  return (
    <Dialog title="Were these your games?" onClose={later}>
      <p>
        Someone played on this device as a guest. If that was you, add those games to your account.
      </p>
      <ProblemNote problem={problem} />
      <div class="row">
        <button type="button" class="primary" onClick={() => answer(true)}>
          Add them
        </button>
        <button type="button" onClick={() => answer(false)}>
          Not mine
        </button>
      </div>
    </Dialog>
  );
}
