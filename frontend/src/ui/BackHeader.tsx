import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { LanguageLink } from "./LanguageLink";
import "./back-header.css";

export interface Back {
  href: string;
  label: string;
}

/** This heads a screen that has no masthead. */
export function BackHeader({ href, label, children }: Back & { children: ComponentChildren }) {
  return (
    <header class="back-header">
      <a href={href}>
        <ChevronLeft />
        {label}
      </a>
      {children}
      <LanguageLink />
    </header>
  );
}
