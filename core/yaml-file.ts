import { readFileSync } from 'node:fs';
import { type Document, isNode, LineCounter, parseDocument } from 'yaml';
import type { z } from 'zod';
import { messageOf, SetupError } from './errors.ts';
import { decodeText } from './text-file.ts';

/** Reads and validates a YAML (or JSON) file. An error names the file, the line and the cause. */
export function readYamlFile<T>(path: string, schema: z.ZodType<T>): T {
  const lines = new LineCounter();
  const document = parseDocument(readText(path), { lineCounter: lines, prettyErrors: false });
  const fail = (offset: number, cause: string): never => {
    throw new SetupError(`${path}, line ${lines.linePos(offset).line}: ${cause}`);
  };
  const [syntax] = document.errors;
  if (syntax) fail(syntax.pos[0], syntax.message);

  const result = schema.safeParse(document.toJS() ?? {});
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  const at = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return fail(
    offsetOf(document, at),
    `${issue.path.length ? `${issue.path.join('.')}: ` : ''}${issue.message}`,
  );
}

function readText(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch (error) {
    throw new SetupError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

/** A missing value has no position of its own, so its nearest parent stands in. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  for (let depth = path.length; depth > 0; depth--) {
    const node = document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}
