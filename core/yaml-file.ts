import { existsSync, readFileSync } from 'node:fs';
import { type Document, isNode, isSeq, LineCounter, parseDocument, visit, type YAMLError } from 'yaml';
import type { z } from 'zod';
import { SetupError } from './errors.ts';
import { packageFile } from './package-file.ts';
import { parsedFileOf } from './parsed-file.ts';
import { readSettingsFile } from './text-file.ts';

type Fail = (offset: number, cause: string) => never;

/** Reads and validates a YAML (or JSON) file. An error names the file, the line and the cause. */
export function readYamlFile<T>(path: string, schema: z.ZodType<T>): T {
  const [text, lines] = [readSettingsFile(path), new LineCounter()];
  const document = parseDocument(text, { lineCounter: lines, prettyErrors: false });
  const fail: Fail = (offset, cause) => {
    throw new SetupError(`${path}, line ${lines.linePos(offset).line}: ${cause}`);
  };
  const [syntax] = document.errors;
  if (syntax)
    fail(syntax.pos[0], syntaxAdvice(syntax, text.split('\n')[lines.linePos(syntax.pos[0]).line - 1]));
  refuseSlips(document, fail);
  const result = schema.safeParse(document.toJS() ?? {});
  if (result.success) return result.data;
  const issue = result.error.issues[0] as z.core.$ZodIssue;
  const at = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  return fail(
    offsetOf(document, at),
    `${issue.path.length ? `${issue.path.join('.')}: ` : ''}${issue.message}`,
  );
}

/** As `readYamlFile`, for a file that ships with Hearth. The build has parsed it, unless it was edited since. */
export function readPackageYaml<T>(file: string, schema: z.ZodType<T>): T {
  const path = packageFile(file);
  const parsed = packageFile('dist', parsedFileOf(readFileSync(path, 'utf8')));
  const built = existsSync(parsed) ? schema.safeParse(JSON.parse(readFileSync(parsed, 'utf8'))) : undefined;
  return built?.success ? built.data : readYamlFile(path, schema);
}

function syntaxAdvice({ code, message }: YAMLError, line = ''): string {
  if (code === 'MULTIPLE_DOCS') return 'give each part a file of its own, without the ---';
  return /[，：‘’“”]/.test(line)
    ? `${message}. YAML needs the plain , : and quotes of an English keyboard`
    : message;
}

/** Valid YAML that does not say what its writer meant. */
function refuseSlips(document: Document, fail: Fail): void {
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document))
        fail(alias.range?.[0] ?? 0, 'put quotes around a text that starts with *');
    },
    Scalar(_, { type, value, range }, parents) {
      if (type !== 'PLAIN' || typeof value !== 'string') return;
      const [parent, at] = [parents.at(-1), range?.[0] ?? 0];
      if (/^[‘“][^‘“]+[’”]$/.test(value)) fail(at, 'use straight quotes around a text');
      if (isSeq(parent) && parent.flow && /[\p{L}\p{N}][，、] *[\p{L}\p{N}]/u.test(value)) {
        fail(at, 'part the items with a plain comma, or put quotes around one that holds ， or 、');
      }
    },
  });
}

/** A missing value has no position of its own, so its nearest parent stands in. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  for (let depth = path.length; depth > 0; depth--) {
    const node = document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return node.range[0];
  }
  return 0;
}
