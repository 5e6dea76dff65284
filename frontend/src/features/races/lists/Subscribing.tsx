import { CalendarPlus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, LinkButton } from "../../../ui/controls";
import { Dialog } from "../../../ui/Dialog";
import { Share } from "../../../ui/Share";
import { t } from "../../../words/messages";

/** Offers a calendar feed. `children` say what is in it. */
export function Subscribing({ feed, children }: { feed: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon={CalendarPlus} label={t("Add to calendar")} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t("Add to your calendar")} onClose={() => setOpen(false)}>
          <p>{children}</p>
          <LinkButton
            icon={CalendarPlus}
            label={t("Open in my calendar")}
            href={feed.replace(/^https?:/, "webcal:")}
            primary
          />
          <p class="aside">
            {t("If nothing opens, paste the address where your calendar subscribes.")}
          </p>
          <Share label={t("Copy the address")} text={() => feed} />
        </Dialog>
      )}
    </>
  );
}
