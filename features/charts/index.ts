import type { Feature } from '../../agent/feature.ts';
import { FileStore } from '../../db/files.ts';
import { Results } from '../../db/results.ts';
import type { Host } from '../host.ts';
import { chartsServer } from './server.ts';

export function charts({ home, rights, clock, storage: { db } }: Host): Feature {
  const tools = chartsServer({
    home,
    rights,
    clock,
    files: new FileStore(db),
    results: new Results(db, clock),
  });
  return { name: 'charts', tools };
}
