import { useMemo } from "preact/hooks";

/** Choosing other games draws the screen afresh, so the control that chose takes the focus back. */
export function useRefocus() {
  return useMemo(() => {
    let name: string | undefined;
    return {
      onFocus({ currentTarget }: Event) {
        name = (currentTarget as HTMLSelectElement).name;
      },
      ref(select: HTMLSelectElement | null) {
        if (select && select.name === name) queueMicrotask(() => select.focus());
      },
    };
  }, []);
}
