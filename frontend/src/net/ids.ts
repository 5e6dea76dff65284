/**
 * Returns a random UUID, chosen here so that a request sent twice makes one game, league or race.
 * `crypto.randomUUID` is missing where a home network serves plain HTTP.
 */
export function newId(): string {
  const digits = crypto.getRandomValues(new Uint8Array(30));
  const hex = Array.from(digits, (digit) => (digit % 16).toString(16)).join("");
  return hex.replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-8$4-");
}
