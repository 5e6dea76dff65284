import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../words/messages";
import { SectionTabs } from "./SectionTabs";
import { clubName } from "./site";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = [title, clubName, t("Snowberry Cabin Solitaire")].filter(Boolean).join(" · ");
  }, [title]);
}

interface Props {
  title: string;
  narrow?: boolean;
  /**
   * This shows or hides the section's tabs. Without it, they show on the pages that they lead to.
   */
  tabs?: boolean;
  children: ComponentChildren;
}

/** Holds what a page shows below the masthead. */
export function Page({ title, narrow, tabs, children }: Props) {
  const main = useRef<HTMLElement>(null);
  useTitle(title);
  // As after a full page load, a screen reader starts at the new page and not at the old link.
  useEffect(() => main.current?.focus({ preventScroll: true }), []);
  return (
    <main ref={main} class={narrow ? "page narrow" : "page"} tabIndex={-1}>
      {tabs !== false && <SectionTabs always={tabs} />}
      {children}
    </main>
  );
}
