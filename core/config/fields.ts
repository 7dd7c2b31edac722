import { z } from 'zod';

const TRUE = ['true', '1', 'yes', 'on'];
const FALSE = ['false', '0', 'no', 'off'];

export function flag(fallback: boolean): z.ZodDefault<z.ZodCodec<z.ZodString, z.ZodBoolean>> {
  return z
    .stringbool({ truthy: TRUE, falsy: FALSE, error: 'use on or off (or true or false)' })
    .default(fallback);
}

export function whole(
  fallback: number,
  min = 1,
  max = Number.MAX_SAFE_INTEGER,
): z.ZodType<number, string | undefined> {
  const error =
    max === Number.MAX_SAFE_INTEGER
      ? `use a whole number, ${min} or more`
      : `use a whole number from ${min} to ${max}`;
  // As a number, "100.000" is a hundred, and half the world means a hundred thousand.
  const digits = z.string().regex(/^\d+(e\d+)?$/, `${error}, in digits only`);
  return digits
    .transform(Number)
    .pipe(z.int({ error }).min(min, { error }).max(max, { error }))
    .default(fallback);
}

export function text(): z.ZodOptional<z.ZodString> {
  return z.string().optional();
}

/** Goes into an HTTP header, so anything but ASCII is a slip, such as the "…" of an example. */
export function credential(): z.ZodOptional<z.ZodType<string, string>> {
  return z
    .string()
    .regex(/^[ -~]+$/, 'copy it again: it holds a character that no key or token has')
    .transform((value) => value.replace(/^Bearer +/i, ''))
    .optional();
}

/** A URL without its trailing slashes. */
export function url(example: string, schemes: string[] = ['http', 'https']): z.ZodType<string, string> {
  return z
    .string()
    .refine((value) => {
      const parsed = URL.canParse(value) ? new URL(value) : undefined;
      return parsed !== undefined && value.includes('://') && schemes.includes(parsed.protocol.slice(0, -1));
    }, `use a full address such as ${example}`)
    .transform((value) => value.replace(/\/+$/, ''));
}

/** An OpenAI-compatible server. People paste the address of a route rather than its base. */
export function modelServer(example = 'http://localhost:11434/v1'): z.ZodOptional<z.ZodType<string, string>> {
  const route = /\/(chat\/completions|embeddings|audio\/transcriptions)$/;
  return url(example)
    .transform((value) => value.replace(route, ''))
    .optional();
}

/** Items parted by commas, semicolons or spaces, in their English or Chinese forms. */
export function list(item: z.ZodType<string, string> = z.string()): z.ZodType<string[], string | undefined> {
  return z
    .string()
    .transform((value) => value.split(/[\s,;，；、]+/).filter(Boolean))
    .pipe(z.array(item))
    .default([]);
}
