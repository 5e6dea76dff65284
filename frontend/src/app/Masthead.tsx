import {
  CalendarDays,
  CircleHelp,
  GraduationCap,
  History,
  House,
  User,
  Users,
} from "lucide-preact";
import { useLocation } from "preact-iso";
import { InboxLink } from "../features/inbox/InboxLink";
import { me } from "../net/me";
import { accountPage } from "../ui/accountPage";
import { SECTIONS, sectionAt } from "../ui/sections";
import { clubName, isVisitor } from "../ui/site";
import { t } from "../words/messages";
import "./navigation.css";

const ICONS = { Play: House, Daily: CalendarDays, Learn: GraduationCap, Friends: Users, History };

export function Masthead() {
  const { path } = useLocation();
  const current = sectionAt(path)?.name;
  const brand = (
    <a class="brand" href="/">
      <img src="/static/icons/mark.svg" alt="" width="40" height="40" />
      <span>Snowberry{clubName && <bdi>{clubName}</bdi>}</span>
    </a>
  );
  const signIn = me.value.is_guest && (
    <a class="shortcut" href={accountPage("login", path)}>
      {t("Sign in")}
    </a>
  );
  if (isVisitor(me.value)) {
    return (
      <header class="masthead visiting">
        {brand}
        {signIn}
      </header>
    );
  }
  return (
    <header class="masthead">
      {brand}
      <nav aria-label={t("Main")}>
        {SECTIONS.map(({ name, label, tabs }) => {
          const [Icon, href] = [ICONS[name], Object.keys(tabs)[0]];
          return (
            <a key={name} href={href} aria-current={name === current ? "page" : undefined}>
              <Icon />
              {t(label)}
            </a>
          );
        })}
      </nav>
      <a class="shortcut help-shortcut" href="/help" aria-label={t("Help")}>
        <CircleHelp />
      </a>
      <InboxLink />
      {signIn}
      <a
        class="shortcut"
        href="/profile"
        aria-label={
          me.value.name ? t("Account: {name}", { name: me.value.name }) : t("Account: guest")
        }
      >
        <User />
        <bdi>{me.value.name}</bdi>
      </a>
    </header>
  );
}
