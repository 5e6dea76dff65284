import { useLocation } from "preact-iso";
import "./daily.css";

const TABS = [
  ["/daily", "Today"],
  ["/calendar", "Calendar"],
  ["/standings", "Standings"],
];

export function DailyTabs() {
  const { path } = useLocation();
  return (
    <nav class="tabs" aria-label="The daily">
      {TABS.map(([href, label]) => (
        <a key={href} href={href} aria-current={path === href ? "page" : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}
