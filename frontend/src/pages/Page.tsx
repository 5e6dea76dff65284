import { CalendarDays, ChartColumn, CircleHelp, History, House, User, Users } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { accountPage, me } from "../net/me";

const PLACES = [
  { href: "/", label: "Play", icon: House },
  { href: "/daily", label: "Daily", icon: CalendarDays, also: ["/calendar", "/standings"] },
  { href: "/leagues", label: "Leagues", icon: Users },
  { href: "/history", label: "History", icon: History },
  { href: "/stats", label: "Statistics", icon: ChartColumn },
];

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title && `${title} · `}Snowberry Cabin Solitaire`;
  }, [title]);
}

interface Props {
  title: string;
  narrow?: boolean;
  children: ComponentChildren;
}

/** Every page but the table's own. */
export function Page({ title, narrow, children }: Props) {
  const { path } = useLocation();
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  // As after a full page load, a screen reader starts at the new page and not at the old link.
  useEffect(() => main.current?.focus({ preventScroll: true }), []);
  const isAt = (href: string) => path === href || path.startsWith(`${href}/`);
  return (
    <>
      <header class="masthead">
        <a class="brand" href="/">
          <img src="/static/icons/mark.svg" alt="" width="40" height="40" />
          Snowberry
        </a>
        <nav aria-label="Main">
          {PLACES.map(({ href, label, icon: Icon, also = [] }) => (
            <a
              key={href}
              href={href}
              aria-current={[href, ...also].some(isAt) ? "page" : undefined}
            >
              <Icon />
              {label}
            </a>
          ))}
        </nav>
        <a class="corner" href="/help" aria-label="Help">
          <CircleHelp />
        </a>
        {me.value.is_guest && (
          <a class="corner" href={accountPage("login", path)}>
            Sign in
          </a>
        )}
        <a class="corner" href="/profile" aria-label={`Profile: ${me.value.name ?? "guest"}`}>
          <User />
          <bdi>{me.value.name}</bdi>
        </a>
      </header>
      <main ref={main} class={narrow ? "page narrow" : "page"} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}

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
