/** The device's time zone decides which date is today. It can change while a page is open. */

const A_YEAR_IN_SECONDS = 31_536_000;

export const deviceZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** A cookie reaches the server with every page and socket too, even from a visitor. */
export function tellZone(): void {
  const cookie = `zone=${deviceZone()}`;
  if (document.cookie.split("; ").includes(cookie)) return;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS.
  document.cookie = `${cookie}; path=/; max-age=${A_YEAR_IN_SECONDS}; samesite=lax`;
}
