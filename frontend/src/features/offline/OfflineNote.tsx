import { CloudOff } from "lucide-preact";
import { isAway, whyAway } from "../../net/api";
import { lastSendReport, owner, sendUnsent } from "../../session/browser";
import { UnsentQueue } from "../../session/queue";
import { isOnlyInThisTab } from "../../session/safekeeping";
import { allStarts, dropStart, type Start } from "../../session/starts";
import { accountPage } from "../../ui/accountPage";
import { browserStorage as storage } from "../../ui/storage";
import { sentences, t } from "../../words/messages";
import { linkTo, rich } from "../../words/rich";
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
  const refused = lastSendReport.value?.refused;
  const signedOut =
    owner() === null ? starts.filter(({ offline }) => offline.account !== null) : [];
  return (
    <>
      {isOnlyInThisTab.value && (
        <p class="note bad" role="status">
          {t(
            "This browser will not store your unsaved games. Keep this tab open until they are saved.",
          )}
        </p>
      )}
      {isAway.value && !isOnlyInThisTab.value && (
        <p class="note offline-note" role="status">
          <CloudOff />
          {whyAway.value.code === "offline"
            ? t("You are offline. Games are kept on this device, and saved once you are back.")
            : sentences(whyAway.value.message, t("Games are kept on this device meanwhile."))}
        </p>
      )}
      {!isAway.value && signedOut.length > 0 && (
        <p class="note">
          {rich(
            [
              "{link}Sign in{/link} to save {count} game that an account played offline.",
              "{link}Sign in{/link} to save {count} games that an account played offline.",
            ],
            { link: linkTo(accountPage("login")), count: signedOut.length },
          )}
        </p>
      )}
      {starts
        .filter(({ id }) => refused?.has(id))
        .map((start) => (
          <p key={start.id} class="note bad offline-note">
            <span>
              {rich("{link}Deal {deal}{/link}, played offline, could not be saved.", {
                link: linkTo(`/play/${start.id}`),
                deal: start.deal,
              })}{" "}
              {refused?.get(start.id)?.message}
            </span>
            <button type="button" onClick={() => discard(start)}>
              {t("Discard")}
            </button>
          </p>
        ))}
      <OvertakenNotes />
    </>
  );
}
