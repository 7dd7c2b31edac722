import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { messageOf, SetupError } from '../../core/errors.ts';
import { DEFAULT_LANGUAGE } from '../../core/language.ts';
import { plainText } from '../../core/markdown.ts';
import { operator } from '../../core/person.ts';
import type { Document } from '../../db/documents.ts';
import { openSearch } from '../../db/search/open.ts';
import type { Runtime } from '../../features/host.ts';
import { openLibrary } from '../../features/library/index.ts';
import { isShared, readable } from '../../language/search/shelves.ts';
import type { Library } from '../../mcp/servers/library/library.ts';
import { wordAdded, wordUnreadable } from '../../mcp/servers/library/shelf-tools.ts';
import { UnreadableError } from '../../mcp/servers/library/unreadable.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';
import { openRuntime } from '../wiring/storage.ts';

const shelves = readable('library', operator);

function withLibrary(work: (library: Library, runtime: Runtime) => Promise<void>): Promise<void> {
  return withLifetime(loadConfig(), async (lifetime) => {
    const runtime = await openRuntime(lifetime);
    await work(openLibrary(runtime), runtime);
  });
}

/** Shared with the household unless `private`. One bad file does not stop the others. */
export function libraryAdd(paths: string[], options: { private?: boolean } = {}): Promise<void> {
  return withLibrary(async (library, runtime) => {
    for (const path of paths) {
      try {
        console.log(await add(library, path, !options.private));
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        console.error(error.message);
        process.exitCode = 1;
      }
    }
    if (!runtime.config.EMBEDDINGS_BASE_URL) return;
    console.error('Embedding…');
    const embedded = await openSearch(runtime).indexer.catchUp();
    if (!embedded) console.error('The embeddings server failed. Hearth will try again while it runs.');
  });
}

async function add(library: Library, path: string, shared: boolean): Promise<string> {
  const name = basename(path);
  const unopened = (error: unknown): never => {
    throw new SetupError(`Cannot read ${path}: ${messageOf(error)}`);
  };
  let shownTenths = 0;
  const onProgress = (stored: number, total: number): void => {
    const tenths = Math.floor((stored / total) * 10);
    if (tenths > shownTenths) console.error(`${name}: indexed ${stored} of ${total} passages`);
    shownTenths = tenths;
  };
  try {
    const entry = await stat(path).catch(unopened);
    if (!entry.isFile())
      throw new SetupError(`${path} is not a file. For a folder, name its files: ${path}/*`);
    library.assertFits(entry.size);
    console.error(`${name}: reading…`);
    const bytes = await readFile(path).catch(unopened);
    return plainText(
      wordAdded(DEFAULT_LANGUAGE, await library.add({ name, bytes }, operator.id, shared, { onProgress })),
    );
  } catch (error) {
    if (!(error instanceof UnreadableError)) throw error;
    throw new SetupError(plainText(wordUnreadable(library, DEFAULT_LANGUAGE, name, error)));
  }
}

export function libraryList(): Promise<void> {
  return withLibrary(async (library) => {
    const documents = await library.documents.list(shelves);
    console.log(
      documents.map(lineOf).join('\n') || 'The library is empty. Add to it with: hearth library add FILE',
    );
  });
}

export function libraryRemove(name: string): Promise<void> {
  return withLibrary(async (library) => {
    const matches = await library.named(shelves, name);
    const [document] = matches;
    if (!document) throw new SetupError(`No document is called "${name}". See: hearth library list`);
    if (matches.length > 1 || ![document.id, document.name].includes(name)) {
      throw new SetupError(['Give the whole name, or the id:', ...matches.map(lineOf)].join('\n'));
    }
    await library.documents.remove(document);
    console.log(`Removed “${document.name}”.`);
  });
}

function lineOf({ id, name, shelf, pages, digest }: Document): string {
  const notes = [pages && `${pages} p.`, !digest && 'not fully read'].filter(Boolean).join(', ');
  return `${id}  ${isShared(shelf) ? 'shared ' : 'private'}  ${name}${notes && ` (${notes})`}`;
}
