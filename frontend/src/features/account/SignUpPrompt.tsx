import { accountPage } from "../../ui/accountPage";
import { linkTo, rich } from "../../words/rich";

export function SignUpPrompt({ label, onSignUp }: { label: string; onSignUp?(): void }) {
  return (
    <>
      <a class="button primary" href={accountPage("signup")} onClick={onSignUp}>
        {label}
      </a>
      <p class="aside">
        {rich(
          "A name, and a password or a passkey, is all it takes. Have an account? {link}Sign in{/link}",
          {
            link: linkTo(accountPage("login")),
          },
        )}
      </p>
    </>
  );
}
