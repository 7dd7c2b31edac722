import { createHash } from 'node:crypto';

/** Where in dist/ the build puts the JSON of a YAML text. A file that was edited since has none. */
export function parsedFileOf(text: string): string {
  return `parsed/${createHash('sha256').update(text).digest('hex').slice(0, 20)}.json`;
}
