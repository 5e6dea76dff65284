import { Check, type LucideIcon, Share2 } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../words/messages";
import { Button } from "./controls";
import { ProblemNote } from "./Loaded";
import { useAction } from "./useAction";
import "./share.css";

/** Returns a link for other people, so it has the site's public address if the host has set one. */
export const publicAddress = (path: string): string =>
  new URL(path, document.getElementById("app")?.dataset.address ?? location.href).href;

interface Props {
  label: string;
  icon?: LucideIcon;
  primary?: boolean;
  text: () => string | Promise<string>;
}

/** Call in the tap itself. WebKit takes a promise of the text then, and refuses a text after it. */
async function toClipboard(text: Promise<string>): Promise<void> {
  if (!("ClipboardItem" in globalThis)) return navigator.clipboard.writeText(await text);
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  blob.catch(() => {}); // Whoever asked for the text reports why there is none.
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** A phone has a sheet of its own apps to share with. */
const hasSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** Says whether the sheet opened. The player may close it again. */
const toSheet = (text: string): Promise<boolean> =>
  navigator.share({ text }).then(
    () => true,
    ({ name }) => name === "AbortError",
  );

/** Without a sheet it copies, and shows the text too: a home network is given no clipboard. */
export function Share({ label, icon = Share2, primary, text }: Props) {
  const { run, problem } = useAction();
  const [shown, setShown] = useState<{ text: string; isCopied: boolean }>();
  const box = useRef<HTMLDivElement>(null);
  // It comes after all the buttons of its group, which may be past the foot of the screen.
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [shown]);
  const share = async () => {
    const value = Promise.resolve(text());
    if (hasSheet()) {
      // WebKit refuses the sheet if the text was slow to come, and Send then opens it.
      if (!(await toSheet(await value))) setShown({ text: await value, isCopied: false });
      return;
    }
    const isCopied = toClipboard(value).then(
      () => true,
      () => false,
    );
    setShown({ text: await value, isCopied: await isCopied });
  };
  return (
    <>
      <Button
        icon={shown?.isCopied ? Check : icon}
        label={label}
        primary={primary}
        onClick={() => run(share)}
      />
      <ProblemNote problem={problem} />
      {shown && (
        <div ref={box} class="shared">
          <label class="field">
            <span role="status">{shown.isCopied ? t("Copied") : t("Select and copy")}</span>
            <textarea
              readOnly
              rows={Math.max(3, shown.text.split("\n").length + 1)}
              value={shown.text}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          {"share" in navigator && (
            <Button icon={Share2} label={t("Send")} onClick={() => toSheet(shown.text)} />
          )}
        </div>
      )}
    </>
  );
}
