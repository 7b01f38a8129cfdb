// Talks to the server.

import { notify, withdraw } from "./notice.js";

const GONE = `Sunbright is not answering. Keep this tab open and start Sunbright again; this page looks for it on port ${location.port}.`;
const LOOK_AGAIN_MS = 1000;
let looking = 0;

/** Looks for the server until it is back, and then takes back what was said of it. */
function awaitReturn() {
  looking ||= setTimeout(async () => {
    const back = await fetch("/static/sun.svg", { method: "HEAD", cache: "no-store" }).catch(() => null);
    looking = 0;
    if (!back) return awaitReturn();
    withdraw(GONE);
    dispatchEvent(new Event("server-back"));
  }, LOOK_AGAIN_MS);
}

/** `view` comes with a refusal when the tab was out of date. `field` names the box at fault. */
export class Refusal extends Error {
  constructor(message, status = 0, view = null, field = "") {
    super(message);
    Object.assign(this, { status, view, field });
  }
}

export async function send(path, body, options = {}) {
  if (body !== undefined) options = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body), ...options };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    awaitReturn();
    throw new Refusal(GONE);
  });
  const notice = response.headers.get("Sunbright-Notice");
  if (notice) notify(decodeURIComponent(notice));
  if (response.ok) return response;
  const said = await response.json().catch(() => ({}));
  throw new Refusal(said.error ?? `Sunbright refused that: ${response.statusText}.`, response.status, said.view, said.field);
}

export const ask = async (path, body, options) => (await send(path, body, options)).json();

export const journeyPath = (name) => `journeys/${encodeURIComponent(name)}`;
export const playAddress = (name) => `/journey/${encodeURIComponent(name)}`;

/** For questions asked at every keystroke or twitch: one is out at a time, and only the newest waits. */
export function newestOnly(request, use) {
  let waiting = null;
  let out = false;
  let round = 0;
  async function run() {
    out = true;
    while (waiting) {
      const [body, mine] = [waiting, round];
      waiting = null;
      const answer = await request(body).catch(() => null);
      if (answer && mine === round) use(answer);
    }
    out = false;
  }
  return {
    ask(body) {
      waiting = body;
      if (!out) run();
    },
    cancel() {
      waiting = null;
      round += 1;
    },
  };
}
