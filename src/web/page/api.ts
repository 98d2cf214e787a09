/** A call to the server. With a body it is a POST. */
export interface Call {
  path: string;
  body?: object;
}

export type Arguments = Record<string, string | number | boolean | undefined>;

export class Refused extends Error {}

const TOKEN = 'heed-token';

/** Moves the token from the address bar, where it could be bookmarked or shown, into this tab's storage. */
export function keepToken(): void {
  const token = new URLSearchParams(location.search).get('token');
  if (token === null) return;
  sessionStorage.setItem(TOKEN, token);
  history.replaceState(null, '', `/${location.hash}`);
}

export function change(route: string, input: Arguments): Call {
  return { path: `/api/${route}`, body: input };
}

export function tool(name: string, input: Arguments): Call {
  return change(`tools/${name}`, input);
}

export function view(name: string, input: Arguments): Call {
  const given = Object.entries(input).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return { path: `/api/${name}?${new URLSearchParams(given)}` };
}

/** The reply is trusted to have the caller's type: the page and its server are built together. */
export async function send<Reply>({ path, body }: Call, signal?: AbortSignal): Promise<Reply> {
  const response = await fetch(path, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${sessionStorage.getItem(TOKEN) ?? ''}`, 'Content-Type': 'application/json' },
    body: body && JSON.stringify(body),
    signal,
  }).catch(() => {
    throw new Error('Heed is not answering. Start it again with `heed ui`, and this page will carry on.');
  });
  if (response.status === 401) throw new Refused();
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}
