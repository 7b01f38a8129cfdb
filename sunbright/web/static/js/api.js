// Talks to the server.

const GONE = `Sunbright is not answering. Start it again with “sunbright serve --port ${location.port}” and carry on here.`;

/** `view` comes with a refusal when the tab was out of date. */
export class Refusal extends Error {
  constructor(message, status = 0, view = null) {
    super(message);
    Object.assign(this, { status, view });
  }
}

export async function send(path, body, options = {}) {
  if (body !== undefined) options = { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body), ...options };
  const response = await fetch(`/api/${path}`, options).catch(() => {
    throw new Refusal(GONE);
  });
  if (response.ok) return response;
  const said = await response.json().catch(() => ({}));
  throw new Refusal(said.error ?? `Sunbright refused that: ${response.statusText}.`, response.status, said.view);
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
