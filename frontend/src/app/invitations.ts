/** The buttons of the host's invitations and cards, which the server draws. */

import "./invitations.css";

document.getElementById("print")?.addEventListener("click", () => print());

const link = document.querySelector<HTMLInputElement>("#link");
const copy = document.getElementById("copy");
link?.addEventListener("focus", () => link.select());
copy?.addEventListener("click", () => {
  link?.select();
  // The clipboard's newer interface is missing on plain HTTP, where a club's network may be.
  if (document.execCommand("copy")) copy.textContent = copy.dataset.done ?? "";
});

// The server refuses a large request before any page can say why.
const list = document.getElementById("list");
list?.addEventListener("input", ({ target }) => {
  const field = target as HTMLInputElement;
  const { size } = field.files?.[0] ?? new Blob([field.value]);
  const { mostKb, tooLarge = "" } = list.dataset;
  field.setCustomValidity(size > 1024 * Number(mostKb) ? tooLarge : "");
});
