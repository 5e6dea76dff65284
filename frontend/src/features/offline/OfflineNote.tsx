import { CloudOff } from "lucide-preact";
import { isAway, whyAway } from "../../net/api";
import { lastRound, owner, sendUnsent } from "../../session/browser";
import { UnsentQueue } from "../../session/queue";
import { isOnlyInThisTab } from "../../session/safekeeping";
import { allStarts, dropStart, type Start } from "../../session/starts";
import { accountPage } from "../../ui/accountPage";
import { count } from "../../ui/format";
import { browserStorage as storage } from "../../ui/storage";
import { OvertakenNotes } from "./OvertakenNotes";
import "./offline-note.css";

function discard({ id, offline }: Start): void {
  const queue = new UnsentQueue(storage, offline.account, id);
  const waiting = queue.sync();
  if (waiting) queue.drop(waiting);
  dropStart(storage, id);
  sendUnsent();
}

/** Says that the server is away, and what has become of what was played meanwhile. */
export function OfflineNote() {
  const starts = allStarts(storage);
  const refused = lastRound.value?.refused;
  const signedOut =
    owner() === null ? starts.filter(({ offline }) => offline.account !== null) : [];
  return (
    <>
      {isOnlyInThisTab.value && (
        <p class="note bad" role="status">
          This browser will not store your unsaved games. Keep this tab open until they are saved.
        </p>
      )}
      {isAway.value && !isOnlyInThisTab.value && (
        <p class="note offline-note" role="status">
          <CloudOff />
          {whyAway.value.code === "offline"
            ? "You are offline. Games are kept on this device, and saved once you are back."
            : `${whyAway.value.message} Games are kept on this device meanwhile.`}
        </p>
      )}
      {!isAway.value && signedOut.length > 0 && (
        <p class="note">
          <a href={accountPage("login")}>Sign in</a> to save {count(signedOut.length, "game")} that
          an account played offline.
        </p>
      )}
      {starts
        .filter(({ id }) => refused?.has(id))
        .map((start) => (
          <p key={start.id} class="note bad offline-note">
            <span>
              <a href={`/play/${start.id}`}>Deal {start.deal}</a>, played offline, could not be
              saved. {refused?.get(start.id)?.message}
            </span>
            <button type="button" onClick={() => discard(start)}>
              Discard
            </button>
          </p>
        ))}
      <OvertakenNotes />
    </>
  );
}
