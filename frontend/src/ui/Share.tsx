import { Check, Copy, Share2 } from "lucide-preact";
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
  text: () => string | Promise<string>;
}

/** Call in the tap itself. WebKit takes a promise of the text then, and refuses a text after it. */
async function toClipboard(text: Promise<string>): Promise<void> {
  if (!("ClipboardItem" in globalThis)) return navigator.clipboard.writeText(await text);
  const blob = text.then((value) => new Blob([value], { type: "text/plain" }));
  blob.catch(() => {}); // Whoever asked for the text reports why there is none.
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Copies, and shows the text too: a page on a home network is given no clipboard. */
export function Share({ label, text }: Props) {
  const { run, problem } = useAction();
  const [shown, setShown] = useState<{ text: string; isCopied: boolean }>();
  const box = useRef<HTMLDivElement>(null);
  // It comes after all the buttons of its group, which may be past the foot of the screen.
  useLayoutEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), [shown]);
  const copy = async () => {
    const value = Promise.resolve(text());
    const isCopied = toClipboard(value).then(
      () => true,
      () => false,
    );
    setShown({ text: await value, isCopied: await isCopied });
  };
  return (
    <>
      <Button icon={shown?.isCopied ? Check : Copy} label={label} onClick={() => run(copy)} />
      <ProblemNote problem={problem} />
      {shown && (
        <div ref={box} class="shared">
          <label class="field">
            <span role="status">{shown.isCopied ? t("Copied") : t("Select and copy")}</span>
            <textarea
              readOnly
              rows={3}
              value={shown.text}
              onFocus={(event) => event.currentTarget.select()}
            />
          </label>
          {"share" in navigator && (
            <Button
              icon={Share2}
              label={t("Send")}
              onClick={() => navigator.share({ text: shown.text }).catch(() => {})}
            />
          )}
        </div>
      )}
    </>
  );
}
