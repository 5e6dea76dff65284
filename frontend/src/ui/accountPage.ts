export const accountPage = (page: "signup" | "login", next = location.pathname): string =>
  `/accounts/${page}/?next=${encodeURIComponent(next)}`;
