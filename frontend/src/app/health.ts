/** The host's health page opens a socket of its own, which is the one sure test of a proxy. */

const PATIENCE_MS = 10_000;
const PATH = "/ws/v1/";

function hide(selector: string, isHidden = true): void {
  for (const each of document.querySelectorAll<HTMLElement>(selector)) each.hidden = isHidden;
}

const socket = new WebSocket(location.origin.replace("http", "ws") + PATH);
const silence = setTimeout(() => socket.close(), PATIENCE_MS);

socket.onopen = () => {
  clearTimeout(silence);
  socket.onclose = null;
  hide('[data-topic="sockets"]');
};

socket.onclose = async () => {
  // A plain request for a socket's address puts the fault in the server's log. If that fails too,
  // the network is to blame.
  if (!(await fetch(PATH).catch(() => null))) return;
  hide('[data-topic="sockets"], [data-topic="connections"]');
  hide("#own-socket", false);
};
