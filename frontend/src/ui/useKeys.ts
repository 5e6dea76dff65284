import { useLayoutEffect, useRef } from "preact/hooks";
import { isComposing, keyName } from "./keyNames";
import { preferences } from "./preferences";

/** These keys go on acting while they are held down. */
const REPEATS = /^(arrow.*|u|mod\+.*)$/;

/**
 * Hears keys anywhere on the page, by `keyName`; with Ctrl or Cmd as `mod+z` or `mod+shift+z`.
 * Dialogs, fields and a focused button keep their own keys. `handle` says whether it used one.
 * A dialog hears keys by giving its own class as `within`.
 */
export function useKeys(handle: (key: string) => boolean, within?: string): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    let used: string | undefined;
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const key = keyName(event);
      const presses = (key === "enter" || key === " ") && target.closest("a, button, summary");
      const types = target.closest("input, select, textarea, [contenteditable]");
      const isCovered = document.querySelector(`dialog[open]${within ? `:not(.${within})` : ""}`);
      if (event.altKey || isComposing(event) || presses || types || isCovered) return;
      const prefix = event.ctrlKey || event.metaKey ? `mod+${event.shiftKey ? "shift+" : ""}` : "";
      const name = prefix + key;
      if (/^\w$/.test(name) && !preferences.value.shortcuts) return;
      if (!event.repeat || REPEATS.test(name)) used = latest.current(name) ? name : undefined;
      if (used === name) event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
}
