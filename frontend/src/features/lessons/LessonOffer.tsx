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

/** Offers the lessons on a first visit. On a site for members, a newcomer has an account by then. */
export function LessonOffer({ isNewMember }: { isNewMember: boolean }) {
  const isNew = me.value.id === null || isNewMember;
  const isShown = !wasOffered && isNew && !Object.keys(progress.value).length;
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
