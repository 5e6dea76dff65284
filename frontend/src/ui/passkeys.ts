/** A browser has the interface on any secure page, but makes no passkey for an IP address. */
export const canUsePasskeys = (): boolean =>
  "PublicKeyCredential" in window && !/^[\d.]+$|:/.test(location.hostname);
