import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../../core/package-file.ts';
import { endProcess, freePort, spawnServer } from '../server-process.ts';

const prefix = process.env.HEARTH_TEST_EMBEDDINGS;

/** The folder that .ci/install-embeddings filled, for `describeWith`. */
export const embeddingModel = prefix && existsSync(join(prefix, 'installed')) ? prefix : undefined;

/** A real small model, all-MiniLM-L6-v2, on loopback. */
export async function startEmbeddings() {
  if (!embeddingModel) throw new Error('Run .ci/install-embeddings DIR and set HEARTH_TEST_EMBEDDINGS=DIR');
  const port = await freePort();
  const args = [
    packageFile('test/support/embeddings/server.py'),
    join(embeddingModel, 'model'),
    String(port),
  ];
  const launch = () => spawnServer(join(embeddingModel, 'bin/python'), args, /\/v1/);
  let child = await launch();
  return {
    env: { EMBEDDINGS_BASE_URL: `http://127.0.0.1:${port}/v1`, EMBEDDINGS_MODEL: 'all-MiniLM-L6-v2' },
    stop: () => endProcess(child, 'SIGTERM'),
    /** Starts it again on the same port. `reversed` gives the vectors of another model, under the same name. */
    async start({ reversed = false } = {}) {
      if (reversed) args.push('reversed');
      child = await launch();
      args.length = 3;
    },
    /** Returns the way to thaw it. */
    freeze() {
      child.kill('SIGSTOP');
      return () => void child.kill('SIGCONT');
    },
  };
}
