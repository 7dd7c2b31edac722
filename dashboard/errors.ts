import { DEFAULT_LANGUAGE } from '../core/language.ts';
import { label } from '../core/translate.ts';
import type { Problem } from './contract/index.ts';

type Values = Record<string, string | number>;
/** A sentence that is worded once the reader's language is known. */
export type Sentence = (language: string) => string;

/** From `refusal` in `locales/<code>/messages/dashboard.yaml`. */
export function sentence(key: string, values?: Values): Sentence {
  return (language) => label(language, `dashboard:refusal.${key}`, values);
}

/** A refusal that is fit for the caller to read. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    private readonly why: Sentence,
    readonly headers: Record<string, string> = {},
  ) {
    super(why(DEFAULT_LANGUAGE));
  }

  body(language = DEFAULT_LANGUAGE): Problem {
    return { error: this.code, message: this.why(language) };
  }
}

/** Names the fields at fault, so that a form can show its own labels for them. */
export class InvalidFields extends ApiError {
  constructor(private readonly faults: [field: string, fault: Sentence][]) {
    super(400, 'bad_request', (language) =>
      faults.map(([field, fault]) => `${field}: ${fault(language)}`).join(' '),
    );
  }

  override body(language = DEFAULT_LANGUAGE): Problem {
    const fields = this.faults.map(([field, fault]) => ({ field, message: fault(language) }));
    return { ...super.body(language), fields };
  }
}

export function invalid(field: string, key: string, values?: Values): ApiError {
  return new InvalidFields([[field, sentence(key, values)]]);
}

/** `why` is a key under `refusal`, or a sentence from elsewhere. */
export function badRequest(why: string | Sentence, values?: Values): ApiError {
  return new ApiError(400, 'bad_request', typeof why === 'string' ? sentence(why, values) : why);
}

export function conflict(why: string | Sentence, values?: Values): ApiError {
  return new ApiError(409, 'conflict', typeof why === 'string' ? sentence(why, values) : why);
}

/** `what` is a key under `refusal.no_such`. */
export function notFound(what: string): ApiError {
  return new ApiError(404, 'not_found', sentence(`no_such.${what}`));
}

/** For any other error, whose message may hold what the caller should not see. */
export function internalError(): ApiError {
  return new ApiError(500, 'internal', sentence('internal'));
}
