import type { Problem } from './contract/index.ts';

/** A refusal whose message is fit for the caller to read. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }

  get body(): Problem {
    return { error: this.code, message: this.message };
  }
}

export function badRequest(message: string): ApiError {
  return new ApiError(400, 'bad_request', message);
}

export function notFound(what: string): ApiError {
  return new ApiError(404, 'not_found', `There is no such ${what}.`);
}

export function conflict(message: string): ApiError {
  return new ApiError(409, 'conflict', message);
}

/** For any other error, whose message may hold what the caller should not see. */
export function internalError(): ApiError {
  return new ApiError(500, 'internal', "Something went wrong. Hearth's log has the cause.");
}
