import type { FastifyError, FastifySchemaValidationError } from 'fastify';
import type { z } from 'zod';
import { SetupError } from '../core/errors.ts';
import { plainText } from '../core/markdown.ts';
import { DatabaseUnavailableError } from '../core/unavailable.ts';
import { HouseholdError } from '../home/policy/vocabulary.ts';
import { ApiError, badRequest, InvalidFields, type Sentence, sentence } from './errors.ts';

const MOST_FAULTS = 5;

function faultOf({ keyword, params }: FastifySchemaValidationError): Sentence {
  const issue = { ...params, code: keyword } as z.core.$ZodIssue;
  const measure = params.origin === 'string' || params.origin === 'array' ? params.origin : 'number';
  switch (issue.code) {
    case 'too_big':
      return sentence(`field.at_most.${measure}`, { limit: String(issue.maximum) });
    case 'too_small':
      if (measure !== 'number' && issue.minimum === 1) return sentence('field.empty');
      return sentence(issue.inclusive ? `field.at_least.${measure}` : 'field.above', {
        limit: String(issue.minimum),
      });
    case 'invalid_value':
      return sentence('field.one_of', { values: issue.values.join(', ') });
    case 'unrecognized_keys':
      return sentence('field.unknown', { values: issue.keys.join(', ') });
    case 'invalid_type':
      return ['string', 'number', 'int', 'boolean', 'array', 'object'].includes(issue.expected)
        ? sentence(`field.needs.${issue.expected}`)
        : sentence('field.wrong');
    default:
      return sentence('field.wrong');
  }
}

/** Every error becomes a refusal here. Undefined for one that is Hearth's own fault. */
export function refusalOf(error: unknown, bodyLimit: number): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (error instanceof HouseholdError) return badRequest((language) => plainText(error.reply(language)));
  if (error instanceof SetupError) return badRequest(() => error.message);
  if (error instanceof DatabaseUnavailableError)
    return new ApiError(503, 'unavailable', sentence('no_database'));
  const { statusCode = 500, message, validation } = error as FastifyError;
  if (validation) {
    const fieldOf = (path: string): string => path.slice(1).replaceAll('/', '.') || 'body';
    return new InvalidFields(
      validation.slice(0, MOST_FAULTS).map((fault) => [fieldOf(fault.instancePath), faultOf(fault)]),
    );
  }
  if (statusCode === 413)
    return new ApiError(413, 'too_large', sentence('too_large', { kB: bodyLimit / 1024 }));
  return statusCode < 500 ? new ApiError(statusCode, 'bad_request', () => message) : undefined;
}
