/** All that a page drawn by the server needs: the cabin, and forms that are sent once. */

import "../ui/base.css";
import "../ui/forms.css";
import "../ui/page.css";
import "./cabin.css";
import "./cabin-layout.css";
import "./masthead.css";
import "./cabinLook";

/** After this long the answer may be lost, and the server takes the same form again safely. */
const RESEND_AFTER_MS = 10_000;

/** `navigator.cookieEnabled` can be true while they are blocked for this one site. */
function takesCookies(): boolean {
  const probe = (seconds: number) => Reflect.set(document, "cookie", `probe=1; max-age=${seconds}`);
  probe(1);
  const isKept = document.cookie.includes("probe=1");
  probe(0);
  return isKept;
}

document.getElementById("cookies-blocked")?.toggleAttribute("hidden", takesCookies());

for (const form of document.querySelectorAll("form")) {
  const button = form.querySelector("button") as HTMLButtonElement;
  const setSending = (isSending: boolean) => button.setAttribute("aria-disabled", `${isSending}`);
  form.addEventListener("submit", (event) => {
    if (button.getAttribute("aria-disabled") === "true") return event.preventDefault();
    setSending(true);
    setTimeout(setSending, RESEND_AFTER_MS, false);
  });
  // Back can bring the page out of the browser's cache just as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && setSending(false));
}
