import { Bell } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { me } from "../../net/me";
import { watchPresence } from "../../net/presence";
import { t } from "../../words/messages";
import { checkUnreadIfDue, hasUnread } from "./unread";
import "./inbox-link.css";

/** A guest seldom has news, and is shown the way to it only then. */
export function InboxLink() {
  const { path } = useLocation();
  useEffect(() => {
    checkUnreadIfDue();
    return watchPresence(() => {}, checkUnreadIfDue);
  }, [path]);
  const [isUnread, isOpen] = [hasUnread.value, path === "/inbox"];
  if (me.value.is_guest && !isUnread && !isOpen) return null;
  return (
    <a
      class={isUnread ? "shortcut unread-mark" : "shortcut"}
      href="/inbox"
      aria-label={isUnread ? t("Inbox: unread news") : t("Inbox")}
      aria-current={isOpen ? "page" : undefined}
    >
      <Bell />
    </a>
  );
}
