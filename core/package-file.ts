import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const parent = dirname(dirname(fileURLToPath(import.meta.url)));
// Compiled code sits one level deeper, in dist/.
const root = existsSync(join(parent, 'package.json')) ? parent : dirname(parent);

/** The absolute path of a data file that ships with Hearth. */
export function packageFile(...path: string[]): string {
  return join(root, ...path);
}
