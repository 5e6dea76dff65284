import { CalendarDays, ChartColumn, CircleHelp, History, House, User, Users } from "lucide-preact";
import { useLocation } from "preact-iso";
import { me } from "../net/me";
import { accountPage } from "../ui/accountPage";
import "./navigation.css";

const PLACES = [
  { href: "/", label: "Play", icon: House },
  { href: "/daily", label: "Daily", icon: CalendarDays, also: ["/calendar", "/standings"] },
  { href: "/leagues", label: "Leagues", icon: Users },
  { href: "/history", label: "History", icon: History },
  { href: "/stats", label: "Statistics", icon: ChartColumn },
];

export function Masthead() {
  const { path } = useLocation();
  const isAt = (href: string) => path === href || path.startsWith(`${href}/`);
  return (
    <header class="masthead">
      <a class="brand" href="/">
        <img src="/static/icons/mark.svg" alt="" width="40" height="40" />
        Snowberry
      </a>
      <nav aria-label="Main">
        {PLACES.map(({ href, label, icon: Icon, also = [] }) => (
          <a key={href} href={href} aria-current={[href, ...also].some(isAt) ? "page" : undefined}>
            <Icon />
            {label}
          </a>
        ))}
      </nav>
      <a class="shortcut" href="/help" aria-label="Help">
        <CircleHelp />
      </a>
      {me.value.is_guest && (
        <a class="shortcut" href={accountPage("login", path)}>
          Sign in
        </a>
      )}
      <a class="shortcut" href="/profile" aria-label={`Profile: ${me.value.name ?? "guest"}`}>
        <User />
        <bdi>{me.value.name}</bdi>
      </a>
    </header>
  );
}
