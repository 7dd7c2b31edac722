// Makes an empty cluster in the given folder. Given a folder itself, PGlite would go by way of an archive,
// and hold several copies of the cluster at once.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

const pglite = await PGlite.create({
  initDbStartParams: ['-c', 'shared_buffers=4MB', '-c', 'max_connections=10'],
});
const { FS } = pglite.Module;
await pglite.close();

function copy(from, to) {
  mkdirSync(to, { recursive: true, mode: 0o700 });
  for (const name of FS.readdir(from).filter((name) => name !== '.' && name !== '..')) {
    const path = `${from}/${name}`;
    if (FS.isDir(FS.stat(path).mode)) copy(path, join(to, name));
    else writeFileSync(join(to, name), FS.readFile(path), { mode: 0o600 });
  }
}

copy('/pglite/data', process.argv[2]);
