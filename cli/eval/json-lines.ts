import { readFileSync } from 'node:fs';
import type { z } from 'zod';
import { messageOf, SetupError } from '../../core/errors.ts';
import { decodeText } from '../../core/text-file.ts';

export function readLines(path: string): string[] {
  try {
    return decodeText(readFileSync(path)).split(/\r\n?|\n/);
  } catch (error) {
    throw new SetupError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

export function parseLine<Row>(line: string, schema: z.ZodType<Row>): Row {
  const parsed = schema.safeParse(JSON.parse(line));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Error(`${issue?.path.join('.')}: ${issue?.message}`);
}

/** An error names the file, the line and the cause. `check` may throw one of its own. */
export function readRows<Row>(path: string, schema: z.ZodType<Row>, check?: (row: Row) => void): Row[] {
  return readLines(path).flatMap((line, at) => {
    if (!line.trim()) return [];
    try {
      const row = parseLine(line, schema);
      check?.(row);
      return [row];
    } catch (error) {
      throw new SetupError(`${path}, line ${at + 1}: ${messageOf(error)}`);
    }
  });
}
