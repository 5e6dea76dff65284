import { me } from "../../net/me";
import { accountPage } from "../../ui/accountPage";
import { Dialog } from "../../ui/Dialog";
import { isMembersOnly } from "../../ui/site";
import { sentences, t } from "../../words/messages";
import { wasSignedOut } from "../offline/connection";

/** This is said at once, since the pages of a guest look as if the account had lost everything. */
export function SignedOut() {
  if (!wasSignedOut.value || !me.value.is_guest) return null;
  const close = () => {
    wasSignedOut.value = false;
  };
  return (
    <Dialog title={t("You were signed out")} onClose={isMembersOnly ? undefined : close}>
      <p>
        {sentences(
          t(
            "That happens when another device signs this one out, when the account gets a new password or is deleted, and when this browser’s cookies are cleared.",
          ),
          isMembersOnly ? "" : t("Games that you play now are a guest’s."),
        )}
      </p>
      <div class="row">
        <a class="button primary" href={accountPage("login")}>
          {t("Sign in")}
        </a>
        {!isMembersOnly && (
          <button type="button" onClick={close}>
            {t("Go on as a guest")}
          </button>
        )}
      </div>
    </Dialog>
  );
}
