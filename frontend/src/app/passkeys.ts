/**
 * Answers the server's forms with a passkey, and shows them only where one can work.
 *
 * A form is sent twice: with `begin` for a challenge, and then in the usual way with the answer.
 */

import { canUsePasskeys } from "../ui/passkeys";

const TIMEOUT_MS = 15_000;

interface Named {
  id: string;
}

interface Challenge {
  action: "create" | "get";
  ticket: string;
  options: {
    challenge: string;
    user?: Named;
    allowCredentials?: Named[];
    excludeCredentials?: Named[];
  };
}

// Browsers have their own conversions to and from JSON, but Safari only from 18.4.
const toBytes = (text: string) =>
  Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));

const toText = (bytes: ArrayBuffer) =>
  btoa(String.fromCharCode(...new Uint8Array(bytes)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const withBytes = (named: Named) => ({ ...named, id: toBytes(named.id) });

const ANSWER_PARTS = [
  "clientDataJSON",
  "attestationObject",
  "authenticatorData",
  "signature",
  "userHandle",
];

async function answer({ action, options }: Challenge, signal: AbortSignal): Promise<string> {
  const publicKey = {
    ...options,
    challenge: toBytes(options.challenge),
    user: options.user && withBytes(options.user),
    allowCredentials: options.allowCredentials?.map(withBytes),
    excludeCredentials: options.excludeCredentials?.map(withBytes),
  } as unknown as PublicKeyCredentialCreationOptions;
  const made = (await navigator.credentials[action]({ publicKey, signal })) as PublicKeyCredential;
  const parts = ANSWER_PARTS.flatMap((name) => {
    const bytes: ArrayBuffer | null | undefined = Reflect.get(made.response, name);
    return bytes ? [[name, toText(bytes)]] : [];
  });
  const { id, type } = made;
  return JSON.stringify({ id, rawId: id, type, response: Object.fromEntries(parts) });
}

/** Returns null if the server has a page to show instead, such as the form with its errors. */
async function challengeFor(form: HTMLFormElement): Promise<Challenge | null> {
  const body = new FormData(form);
  body.set("begin", "1");
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(form.action, { method: "POST", body, redirect: "manual", signal });
  const isJson = response.ok && response.headers.get("Content-Type") === "application/json";
  return isJson ? response.json() : null;
}

function fill(form: HTMLFormElement, name: string, value: string): void {
  form.querySelector(`[name=${name}]`)?.remove();
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
}

function tell(form: HTMLFormElement, what?: "offline" | "refused" | "present"): void {
  for (const note of form.querySelectorAll<HTMLElement>("[data-when]")) {
    note.hidden = note.dataset.when !== what;
  }
  if (what) form.querySelector("button")?.setAttribute("aria-disabled", "false");
}

let asking = new AbortController();

async function send(form: HTMLFormElement): Promise<void> {
  // A browser asks for one passkey at a time.
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  tell(form);
  const challenge = await challengeFor(form).catch(() => undefined);
  if (challenge === undefined) return tell(form, "offline");
  try {
    if (challenge) {
      fill(form, "credential", await answer(challenge, signal));
      fill(form, "ticket", challenge.ticket);
    }
    form.submit();
  } catch (error) {
    if (signal.aborted) return;
    tell(form, (error as Error).name === "InvalidStateError" ? "present" : "refused");
  }
}

for (const offer of document.querySelectorAll<HTMLElement>("[data-passkey]")) {
  const works = canUsePasskeys() && offer.dataset.passkey === location.origin;
  // Signing up has a field named `hidden`, which stands in the way of the form's own property.
  offer.toggleAttribute("hidden", !works);
  document.querySelector("[data-no-passkey]")?.toggleAttribute("hidden", works);
  if (offer instanceof HTMLFormElement) {
    offer.addEventListener("submit", (event) => {
      if (event.defaultPrevented) return; // It is on its way already.
      event.preventDefault();
      send(offer);
    });
  }
}
