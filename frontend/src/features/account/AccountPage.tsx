import { Award, Download, Gavel, Hourglass, KeyRound, LogOut, Trash2, Wrench } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, asProblem, call, download } from "../../net/api";
import { me } from "../../net/me";
import { useLoad } from "../../net/useLoad";
import { forgetPlayer } from "../../session/lastPlayer";
import { Confirm } from "../../ui/Confirm";
import { Button, LinkButton, Switch } from "../../ui/controls";
import { ProblemNote } from "../../ui/Loaded";
import { Page } from "../../ui/Page";
import { profileAddress } from "../../ui/PlayerLink";
import { browserStorage } from "../../ui/storage";
import { useAction } from "../../ui/useAction";
import { useSavedInTurn } from "../../ui/useSavedInTurn";
import { t } from "../../words/messages";
import { rich } from "../../words/rich";
import { fetchPlayer } from "../offline/connection";
import { ReminderSettings } from "../reminders/ReminderSettings";
import { Settings } from "../settings/Settings";
import { WHO_WATCHES } from "./AskToBeWatched";
import { Devices } from "./Devices";
import { SignUpPrompt } from "./SignUpPrompt";
import "./account.css";

function Account() {
  const { shown, problem, save } = useSavedInTurn(me.value);
  const change = (name: "hidden" | "allow_watching") => (on: boolean) =>
    save({ [name]: on }, async () => {
      const saved = await call(api.PATCH("/api/v1/me/", { body: { [name]: on } }));
      me.value = { ...me.value, [name]: saved[name] };
      return saved;
    });
  return (
    <>
      <div>
        <Switch
          label={t("Keep me off the leaderboards")}
          aside={t("Your friends still see your results and your profile.")}
          on={shown.hidden}
          onChange={change("hidden")}
        />
        <Switch
          label={t("Let others watch my daily wins")}
          aside={t(WHO_WATCHES)}
          on={shown.allow_watching}
          onChange={change("allow_watching")}
        />
      </div>
      <ProblemNote problem={problem} />
      <div class="tiles">
        <LinkButton icon={KeyRound} label={t("Ways in")} href="/accounts/ways-in/" />
        <LinkButton icon={LogOut} label={t("Sign out")} href="/accounts/logout/" />
        {me.value.is_moderator && (
          <LinkButton icon={Gavel} label={t("Moderator’s desk")} href="/desk" />
        )}
        {me.value.is_admin && (
          <LinkButton icon={Wrench} label={t("The host’s pages")} href="/host/" />
        )}
      </div>
    </>
  );
}

/** The page can be drawn afresh while it reloads, and must leave its news for the next. */
let isReloading = false;

/** The question is asked again once a fresh sign-in has been given. */
const AFTER_PROOF = "?delete";

function OwnData({ id }: { id: number }) {
  const { run, busy, problem } = useAction();
  const [saving, setSaving] = useState("");
  const [isDeleting, setDeleting] = useState(location.search === AFTER_PROOF);
  useEffect(() => {
    if (location.search === AFTER_PROOF) history.replaceState(null, "", location.pathname);
  }, []);
  const isGuest = me.value.is_guest;
  const label = isGuest ? t("Delete my games") : t("Delete my account");
  const wasUnanswered = useRef(false);
  const erase = async () => {
    try {
      await call(api.POST("/api/v1/me/deletion/", { body: { by_sign_in: !isGuest } }));
    } catch (error) {
      const { proofPage } = asProblem(error);
      const next = location.pathname + AFTER_PROOF;
      if (proofPage) return location.assign(`${proofPage}?${new URLSearchParams({ next })}`);
      // Only the answer may have been lost, and then the player is gone.
      wasUnanswered.current ||= asProblem(error).isPassing;
      if (!wasUnanswered.current || (await fetchPlayer()).id === id) throw error;
    }
    forgetPlayer(browserStorage);
    // A fresh page holds nothing of what was deleted, and says that it is gone.
    history.replaceState({ deleted: isGuest ? "games" : "account" }, "");
    isReloading = true;
    location.reload();
  };
  const save = (suffix: string) => (event: Event) => {
    event.preventDefault();
    run(() => {
      setSaving(suffix);
      return download(`/api/v1/me/games.${suffix}`, `snowberry-games.${suffix}`);
    });
  };
  return (
    <section class="panel">
      <header>
        <h2>{t("Your data")}</h2>
        <p>
          <a href="/privacy">{t("Privacy")}</a>
        </p>
      </header>
      <ProblemNote problem={problem} />
      <div class="tiles">
        {["json", "csv"].map((suffix) => (
          <a
            key={suffix}
            class="button"
            href={`/api/v1/me/games.${suffix}`}
            aria-disabled={busy}
            onClick={save(suffix)}
          >
            {saving === suffix && busy ? <Hourglass /> : <Download />}
            {t("Games as {format}", { format: suffix.toUpperCase() })}
          </a>
        ))}
        <Button icon={Trash2} label={label} onClick={() => setDeleting(true)} />
      </div>
      {isDeleting && (
        <Confirm
          title={isGuest ? t("Delete my games?") : t("Delete my account?")}
          yes={t("Delete for good")}
          onYes={erase}
          onClose={() => setDeleting(false)}
        >
          <p>{t("Every game and result of yours goes, and cannot be brought back.")}</p>
        </Confirm>
      )}
    </section>
  );
}

function Deleted({ what }: { what: "games" | "account" }) {
  useEffect(() => {
    if (!isReloading) history.replaceState(null, "");
  }, []);
  return (
    <Page title={t("Deleted")} narrow>
      <section class="panel stack">
        <h1>{t("All gone")}</h1>
        <p>
          {what === "account"
            ? t("Your account and its games are deleted.")
            : t("Your games are deleted.")}
        </p>
        <a class="button primary" href="/">
          {t("Back to the cabin")}
        </a>
      </section>
    </Page>
  );
}

export function AccountPage() {
  // A first game since the page was loaded has made a guest, who has data.
  const current = useLoad(() => call(api.GET("/api/v1/me/")), []).data ?? me.value;
  useEffect(() => {
    // The lessons done so far are then sent, and so are in the download.
    if (me.value.id === null && current.is_guest) me.value = current;
  }, [current.id]);
  const [deleted] = useState(history.state?.deleted);
  if (deleted) return <Deleted what={deleted} />;
  return (
    <Page title={t("Account")} narrow>
      <section class="panel stack">
        <h1>{current.name ? t("Your account") : t("Playing as a guest")}</h1>
        {current.name && (
          <a class="button primary" href={profileAddress(current.name)}>
            <Award />
            <span>{rich("Profile of {name}", { name: <bdi>{current.name}</bdi> })}</span>
          </a>
        )}
        {current.is_guest ? <SignUpPrompt label={t("Sign up to keep your games")} /> : <Account />}
      </section>
      {!current.is_guest && <Devices />}
      {!current.is_guest && <ReminderSettings />}
      <section class="panel">
        {/* A guest has little else here. */}
        <details class="folded" open={current.is_guest}>
          <summary>
            <h2>{t("Settings")}</h2>
          </summary>
          <Settings />
        </details>
      </section>
      {current.id !== null && <OwnData id={current.id} />}
    </Page>
  );
}
