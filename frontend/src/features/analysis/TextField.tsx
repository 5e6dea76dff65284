import type { TargetedKeyboardEvent } from "preact";
import { isComposing } from "../../ui/keyNames";

interface Props {
  label: string;
  example: string;
  rows: number;
  value: string;
  /** Enter sends the form, and adds no line. */
  isOneLine?: boolean;
  onChange(text: string): void;
}

/** This field takes cards and moves, which a phone must not correct. */
export function TextField({ label, example, rows, value, isOneLine, onChange }: Props) {
  const submitOnEnter = (event: TargetedKeyboardEvent<HTMLTextAreaElement>) => {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  };
  return (
    <label class="field notation">
      {label}
      <textarea
        rows={rows}
        placeholder={example}
        spellcheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={value}
        onKeyDown={isOneLine ? submitOnEnter : undefined}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
