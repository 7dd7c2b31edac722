import { statSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { grammarPhrases } from '../../agent/resolver/grammar.ts';
import { ontologyFile } from '../../core/config/files.ts';
import { messageOf } from '../../core/errors.ts';
import type { Home } from '../../core/home.ts';
import { readYamlFile } from '../../core/yaml-file.ts';
import { NAMES_TABLE, Names } from '../../db/names.ts';
import type { Base, Runtime } from '../../features/host.ts';
import { type Additions, additionsFile, noAdditions } from '../../home/ontology/additions.ts';
import type { NameStore } from '../../home/ontology/naming.ts';
import { currentOntology, type Ontology } from '../../home/ontology/ontology.ts';
import { reloadOnChange } from './storage.ts';

export interface OpenOntology {
  /** The home's ontology as it is now. */
  ontology(): Ontology;
  names: NameStore;
}

/** A fault in the file stops a start. Later it is reported, and the last good version stays in use. */
function followFile({ config, log, reportHealth }: Base): () => Additions {
  const path = ontologyFile(config);
  const stampOf = (): string | undefined => {
    const file = statSync(path, { throwIfNoEntry: false });
    return file && `${file.mtimeMs}/${file.size}`;
  };
  let stamp = stampOf();
  const read = (): Additions => (stamp ? readYamlFile(path, additionsFile) : noAdditions);
  let additions = read();
  return () => {
    const now = stampOf();
    if (now === stamp) return additions;
    stamp = now;
    try {
      additions = read();
      reportHealth('ontology', { state: 'up' });
    } catch (error) {
      log.warn({ cause: messageOf(error) }, 'keeping the last good ontology.yaml');
      reportHealth('ontology', { state: 'down', detail: messageOf(error) });
    }
    return additions;
  };
}

export async function openOntology(runtime: Runtime & { home: Home }): Promise<OpenOntology> {
  const { storage, home } = runtime;
  const additions = followFile(runtime);
  const store = new Names(storage.db, storage.bus);
  let taught = await store.list();
  let latest = 0;
  let applied = 0;
  const reload = async (): Promise<void> => {
    const turn = ++latest;
    const stored = await store.list();
    if (turn < applied) return;
    applied = turn;
    if (!isDeepStrictEqual(stored, taught)) taught = stored;
  };
  reloadOnChange(runtime, NAMES_TABLE, reload);
  return {
    ontology: currentOntology(home, () => ({ taught, additions: additions() })),
    names: {
      save: (name) => store.save(name).then(reload),
      remove: (name) => store.remove(name).then(reload),
      isReserved: (name) => grammarPhrases.get(name).length > 0,
    },
  };
}
