import { GraduationCap } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { me } from "../../net/me";
import { LinkButton } from "../../ui/controls";
import { load, store } from "../../ui/storage";
import { t } from "../../words/messages";
import { progress } from "./progress";
import "./lesson-offer.css";

const OFFERED = "offered:lessons";
/** This is read once, so that the offer lasts for the visit. */
const wasOffered = load(OFFERED);

/** Offers the lessons on a first visit, which on a site for members begins by signing up. */
export function LessonOffer() {
  const { id, signed_up_here } = me.value;
  const isShown =
    !wasOffered && (id === null || signed_up_here) && !Object.keys(progress.value).length;
  useEffect(() => store(OFFERED, true), []);
  if (!isShown) return null;
  return (
    <p class="lesson-offer">
      <LinkButton
        icon={GraduationCap}
        label={t("New to FreeCell? Learn to play")}
        href="/learn/building"
      />
    </p>
  );
}
