/**
 * A household with the HTTP API open, and a client that holds every answer to the contract.
 *
 *   const { house, api, url } = await startApi();
 *   const { turns } = await api.call('listTurns', { query: { q: 'light' } });
 */
import { openHttp } from '../../cli/wiring/dashboard.ts';
import { API_ROOT } from '../../dashboard/contract/constants.ts';
import {
  type BodyOf,
  type QueryOf,
  type ResponseOf,
  type Route,
  type RouteName,
  routes,
} from '../../dashboard/contract/index.ts';
import { type HouseholdOptions, startHousehold } from './household.ts';

export const TOKEN = 'token-for-the-tests';

interface Request<Name extends RouteName> {
  id?: string;
  query?: QueryOf<Name>;
  body?: BodyOf<Name>;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export class ApiClient {
  constructor(
    readonly url: string,
    private readonly token = TOKEN,
  ) {}

  raw<Name extends RouteName>(name: Name, { id = '', query, body, headers, signal }: Request<Name> = {}) {
    const { method, path } = routes[name];
    const search = new URLSearchParams(
      Object.entries(query ?? {}).filter(([, value]) => value !== undefined) as string[][],
    );
    return fetch(`${this.url}${API_ROOT}${path.replace(':id', encodeURIComponent(id))}?${search}`, {
      method,
      signal,
      headers: { authorization: `Bearer ${this.token}`, 'content-type': 'application/json', ...headers },
      body: body && JSON.stringify(body),
    });
  }

  /** Throws `<status> <message>` on a refusal. */
  async call<Name extends RouteName>(name: Name, request?: Request<Name>): Promise<ResponseOf<Name>> {
    const response = await this.raw(name, request);
    const body = (await response.json()) as { message?: string };
    if (!response.ok) throw new Error(`${response.status} ${body.message}`);
    (routes[name] as Route).response?.parse(body);
    return body as ResponseOf<Name>;
  }

  /** `events` fills as they arrive. */
  async listen<Name extends RouteName>(name: Name, request?: Request<Name>) {
    const hangUp = new AbortController();
    const response = await this.raw(name, { ...request, signal: hangUp.signal });
    const events: ResponseOf<Name>[] = [];
    const read = async () => {
      let rest = '';
      for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        const lines = (rest + text).split('\n');
        rest = lines.pop() ?? '';
        for (const line of lines.filter((each) => each.startsWith('data: ')))
          events.push((routes[name] as Route).response?.parse(JSON.parse(line.slice(6))) as ResponseOf<Name>);
      }
    };
    const ended = read().catch((error) => (hangUp.signal.aborted ? undefined : Promise.reject(error)));
    return { events, ended, close: () => hangUp.abort() };
  }

  /** Starts a session. */
  async session() {
    const { session_id: id } = await this.call('createSession');
    return {
      id,
      run: (input: string | BodyOf<'run'> = {}) =>
        this.call('run', { id, body: typeof input === 'string' ? { user_input: input } : input }),
      clarify: (answer: BodyOf<'clarify'>['answer']) => this.call('clarify', { id, body: { answer } }),
    };
  }
}

/** `house.close()` closes the API too. */
export async function startApi(options: HouseholdOptions = {}) {
  const house = await startHousehold({ ...options, env: { HEARTH_ADMIN_TOKEN: TOKEN, ...options.env } });
  const { runtime, assistant } = house.running;
  const listening = await (await openHttp(runtime, new Map(), true)).listen(assistant?.runtime.home);
  const url = listening?.url as string;
  return { house, url, api: new ApiClient(url) };
}
