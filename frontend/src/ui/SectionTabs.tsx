import { useLocation } from "preact-iso";
import { t } from "../words/messages";
import { sectionAt } from "./sections";
import "./section-tabs.css";

/** Leads among the pages under one word of the navigation. */
export function SectionTabs({ always }: { always?: boolean }) {
  const { path } = useLocation();
  const section = sectionAt(path);
  if (!section || !(always || path in section.tabs)) return null;
  return (
    <nav class="tabs" aria-label={t(section.label)}>
      {Object.entries(section.tabs).map(([href, label]) => (
        <a key={href} href={href} aria-current={path === href ? "page" : undefined}>
          {t(label)}
        </a>
      ))}
    </nav>
  );
}
