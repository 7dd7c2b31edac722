import { openStorage } from '../../db/open.ts';
import type { Base, Runtime } from '../../features/host.ts';

/**
 * A command shares the embedded database with whichever process has it open. A service, such as
 * `hearth start`, must open it itself, and is refused if another is running.
 */
export async function openRuntime(base: Base, kind: 'command' | 'service' = 'command'): Promise<Runtime> {
  const opening = openStorage({ ...base, isService: kind === 'service' });
  // Registered first, in case something that starts alongside fails while the database is still opening.
  base.onClose(async () => (await opening.catch(() => undefined))?.close());
  return { ...base, storage: await opening };
}
