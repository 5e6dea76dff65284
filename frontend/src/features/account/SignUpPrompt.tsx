import { accountPage } from "../../ui/accountPage";

export function SignUpPrompt({ to }: { to: string }) {
  return (
    <>
      <a class="button primary" href={accountPage("signup")}>
        Sign up to {to}
      </a>
      <p class="aside">
        A name and a password is all it takes. Have an account?{" "}
        <a href={accountPage("login")}>Sign in</a>
      </p>
    </>
  );
}
