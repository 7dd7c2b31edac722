import { QueryClient } from '@tanstack/react-query';
import { API_ROOT, CSRF_HEADER } from '../../contract/constants.ts';
import type {
  BodyOf,
  Problem,
  QueryOf,
  ResponseOf,
  RouteName,
  Routes,
  SignedIn,
} from '../../contract/index.ts';
import { language, t } from './i18n.ts';
import { ROOT } from './root.ts';

type Names = { [Name in RouteName as `${Routes[Name]['method']} ${Routes[Name]['path']}`]: Name };

/** Such as `GET /turns/:id`. The compiler checks it against the contract, whose schemas are not shipped. */
export type Endpoint = keyof Names;
export type Answer<E extends Endpoint> = ResponseOf<Names[E]>;
export interface Call<E extends Endpoint> {
  id?: string;
  query?: QueryOf<Names[E]>;
  body?: BodyOf<Names[E]>;
}

export class ApiError extends Error {
  /** 0 when the server could not be reached. */
  readonly status: number;
  readonly fields: NonNullable<Problem['fields']>;

  constructor(status: number, message: string, fields: Problem['fields'] = []) {
    super(fields.map((fault) => fault.message).join(' ') || message);
    this.status = status;
    this.fields = fields;
  }
}

export function hasStatus(error: unknown, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // Hearth is often on this very machine, so the browser's idea of being offline says nothing.
    queries: { networkMode: 'always', retry: (tries, error) => tries < 1 && hasStatus(error, 0) },
    mutations: { networkMode: 'always' },
  },
});

export const SIGN_IN_KEY = ['sign-in'];

/** Shows the sign-in page, and drops what was read while signed in. */
export function forgetSignIn(): void {
  queryClient.setQueryData(SIGN_IN_KEY, null);
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== SIGN_IN_KEY[0] });
}

export function urlOf<E extends Endpoint>(endpoint: E, { id = '', query }: Call<E> = {}): string {
  const path = endpoint.slice(endpoint.indexOf(' ') + 1).replace(':id', encodeURIComponent(id));
  const given = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return `${ROOT}${API_ROOT}${path}${search && `?${search}`}`;
}

function request<E extends Endpoint>(endpoint: E, call: Call<E>): Promise<Response> {
  return fetch(urlOf(endpoint, call), {
    method: endpoint.slice(0, endpoint.indexOf(' ')),
    headers: {
      'accept-language': language(),
      [CSRF_HEADER]: queryClient.getQueryData<SignedIn | null>(SIGN_IN_KEY)?.csrfToken ?? '',
      ...(call.body !== undefined && { 'content-type': 'application/json' }),
    },
    body: JSON.stringify(call.body),
  }).catch(() => {
    throw new ApiError(0, t('error.unreachable'));
  });
}

async function problemIn(response: Response): Promise<Partial<Problem>> {
  return response.ok ? {} : response.json().catch(() => ({}));
}

export async function api<E extends Endpoint>(endpoint: E, call: Call<E> = {}): Promise<Answer<E>> {
  let response = await request(endpoint, call);
  let problem = await problemIn(response);
  if (problem.error === 'csrf') {
    // Another tab has signed in anew, and all tabs share its cookie. Nothing was done, so ask again.
    queryClient.setQueryData(SIGN_IN_KEY, await api('GET /auth/session'));
    response = await request(endpoint, call);
    problem = await problemIn(response);
  }
  if (response.ok) return response.json();
  const isSigningIn = endpoint === 'GET /auth/session' || endpoint === 'POST /auth/session';
  if (response.status === 401 && !isSigningIn) forgetSignIn();
  throw new ApiError(
    response.status,
    problem.message ?? t('error.status', { status: response.status }),
    problem.fields,
  );
}
