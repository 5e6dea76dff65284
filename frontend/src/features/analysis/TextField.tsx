interface Props {
  label: string;
  example: string;
  rows: number;
  value: string;
  onChange(text: string): void;
}

/** For cards and moves, which a phone must not correct. */
export function TextField({ label, example, rows, value, onChange }: Props) {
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
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
