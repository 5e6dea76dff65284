import type { ComponentChildren } from "preact";
import { Segments } from "../../ui/controls";
import { t } from "../../words/messages";
import "./cells-picker.css";

interface Props {
  value: number;
  onChange(cells: number): void;
  /** The children remark on the count chosen. */
  children?: ComponentChildren;
}

const COUNTS = [0, 1, 2, 3, 4].map((cells): [number, string] => [cells, String(cells)]);

export function CellsPicker({ value, onChange, children }: Props) {
  return (
    <div class="cells-picker">
      <span aria-hidden="true">{t("Free cells")}</span>
      <Segments label={t("Free cells")} options={COUNTS} value={value} onChange={onChange} />
      <p class="aside" aria-live="polite">
        {children}
      </p>
    </div>
  );
}
