import { ChevronLeft, ChevronRight, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { phrase, t } from "../words/messages";
import "./controls.css";

interface ButtonProps {
  icon: LucideIcon;
  label: string;
  onClick(): void;
  disabled?: boolean;
  pressed?: boolean;
}

/** An icon is slow to build, and the table's buttons are drawn again after every move. */
const useIcon = (Icon: LucideIcon) => useMemo(() => <Icon />, [Icon]);

/** This button is dimmed and not disabled, so that it keeps the focus when it has nothing to do. */
export function IconButton({ icon, label, onClick, disabled, pressed }: ButtonProps) {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {useIcon(icon)}
    </button>
  );
}

export function Button({
  icon,
  label,
  onClick,
  disabled,
  primary,
}: ButtonProps & { primary?: boolean }) {
  return (
    <button
      type="button"
      class={primary ? "primary" : undefined}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      {useIcon(icon)}
      {label}
    </button>
  );
}

interface LinkProps {
  icon: LucideIcon;
  label: string;
  href: string;
  primary?: boolean;
}

export function LinkButton({ icon: Icon, label, href, primary }: LinkProps) {
  return (
    <a class={primary ? "button primary" : "button"} href={href}>
      <Icon />
      {label}
    </a>
  );
}

interface SwitchProps {
  label: string;
  aside?: string;
  on: boolean;
  onChange(on: boolean): void;
}

export function Switch({ label, aside, on, onChange }: SwitchProps) {
  return (
    <label class="switch">
      <span>
        {label}
        {aside && <span class="aside">{aside}</span>}
      </span>
      <input
        type="checkbox"
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface ChoiceProps<T> {
  label: string;
  options: [T, string][];
  value: T;
  onChange(value: T): void;
}

export function Segments<T>({ label, options, value, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map(([option, text]) => (
        <button
          key={text}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}

const PAGER_LABELS = {
  page: { back: phrase("Previous page"), on: phrase("Next page") },
  day: { back: phrase("Previous day"), on: phrase("Next day") },
  week: { back: phrase("Previous week"), on: phrase("Next week") },
  month: { back: phrase("Previous month"), on: phrase("Next month") },
  hundred: { back: phrase("Previous hundred"), on: phrase("Next hundred") },
};

interface PagerProps {
  unit: keyof typeof PAGER_LABELS;
  onBack?: () => void;
  onOn?: () => void;
  children: ComponentChildren;
}

export function Pager({ unit, onBack, onOn, children }: PagerProps) {
  return (
    <div class="pager">
      <IconButton
        icon={ChevronLeft}
        label={t(PAGER_LABELS[unit].back)}
        disabled={!onBack}
        onClick={() => onBack?.()}
      />
      <span aria-live="polite">{children}</span>
      <IconButton
        icon={ChevronRight}
        label={t(PAGER_LABELS[unit].on)}
        disabled={!onOn}
        onClick={() => onOn?.()}
      />
    </div>
  );
}

export function Figures({ of }: { of: [label: string, value: string | number][] }) {
  return (
    <dl class="figures">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
