import { SECOND } from '../../core/clock.ts';
import { isMapping, parsedJson } from '../../core/json.ts';
import { ModelError } from '../../core/model.ts';

interface Detail {
  status?: number;
  retryAfterMs?: number;
  /** The server stayed silent for too long. */
  stalled?: boolean;
  /** The error's body, for the wire log. */
  body?: unknown;
}

/** A `ModelError` with what is needed to decide on another try. */
export class ModelFailure extends ModelError {
  constructor(
    kind: ModelError['kind'],
    message: string,
    readonly detail: Detail = {},
  ) {
    super(kind, message);
  }
}

const OVERFLOW =
  /context_length_exceeded|context_window_exceeded|exceeds? the (available )?context|maximum (context|model) length|context length is only|input token count.*exceeds|(prompt|input) is too long|range of input length|"code":"?1261\b/i;
const QUOTA = /insufficient.(quota|balance|credits)|arrearage|"code":"?1113\b/i;

const ADVICE: Record<number, string> = {
  401: 'Check the API key.',
  403: 'Check the API key and what it may use.',
  404: 'Check the model name, and that the base URL ends as the provider says, usually in /v1.',
};

/** Reads an error in any of the shapes that servers use. `status` is absent when it came under HTTP 200. */
export function failureOf(
  status: number | undefined,
  sent: unknown,
  retryAfter?: string | null,
): ModelFailure {
  const body = typeof sent === 'string' ? (parsedJson(sent) ?? sent) : sent;
  const error = innermost(body);
  const text = typeof error === 'string' ? error : JSON.stringify(error);
  const inner = isMapping(error) ? Number(error.code) : Number.NaN;
  const code = status ?? (inner >= 400 && inner < 600 ? inner : 502);
  const said = isMapping(error) && typeof error.message === 'string' ? error.message : text;
  const cause = `HTTP ${code}: ${said.replace(/\s+/g, ' ').slice(0, 400)}`.trim();
  const message = ADVICE[code] ? `${cause.replace(/[.:]$/, '')}. ${ADVICE[code]}` : cause;
  return new ModelFailure(kindOf(code, text), message, {
    status: code,
    retryAfterMs: waitOf(retryAfter),
    body,
  });
}

function innermost(body: unknown): unknown {
  if (Array.isArray(body)) return innermost(body[0] ?? '');
  return isMapping(body) && body.error ? innermost(body.error) : body;
}

function kindOf(status: number, text: string): ModelError['kind'] {
  if (status === 402 || QUOTA.test(text)) return 'quota';
  if (status === 413 || OVERFLOW.test(text)) return 'overflow';
  return status >= 500 || [408, 409, 429].includes(status) ? 'unavailable' : 'rejected';
}

/** `Retry-After` is a number of seconds or a date. */
function waitOf(header: string | null | undefined): number | undefined {
  if (!header) return undefined;
  const wait = Number.isNaN(Number(header)) ? Date.parse(header) - Date.now() : Number(header) * SECOND;
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}
