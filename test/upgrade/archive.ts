import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

/** PostgreSQL keeps three near copies of its catalogue, which only a wide window finds. */
const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };

export function pack(folder: string, archive: string): void {
  const tar = execFileSync('tar', ['-c', '--sort=name', '-C', folder, '.'], { maxBuffer: 2 ** 28 });
  writeFileSync(archive, brotliCompressSync(tar, { params }));
}

export function unpack(archive: string, folder: string): void {
  const input = brotliDecompressSync(readFileSync(archive));
  execFileSync('tar', ['-x', '-f', '-', '--no-same-owner', '-C', folder], { input });
}
