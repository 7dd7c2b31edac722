import { readFileSync } from 'node:fs';
import { packageFile } from '../../../core/package-file.ts';

/** The flow that the manual tells an operator to write. */
export const exampleFlow =
  /```yaml\n(.*?)```/s.exec(readFileSync(packageFile('docs/flows.md'), 'utf8'))?.[1] ?? '';
