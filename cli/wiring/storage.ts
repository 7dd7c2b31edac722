import { openStorage } from '../../db/open.ts';
import type { Base, Runtime } from './runtime.ts';

/**
 * A command shares the embedded database with whichever process has it open. A service, such as
 * `hearth start`, must open it itself, and is refused if another is running.
 */
export async function openRuntime(base: Base, kind: 'command' | 'service' = 'command'): Promise<Runtime> {
  const storage = await openStorage({ ...base, isService: kind === 'service' });
  base.onClose(() => storage.close());
  return { ...base, storage };
}
