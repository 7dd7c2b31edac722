import { existsSync } from 'node:fs';
import { ontologyFile } from '../../core/config/files.ts';
import { readYamlFile } from '../../core/yaml-file.ts';
import { flowFolders, loadFlows } from '../../features/flows/definition/load.ts';
import type { Base } from '../../features/host.ts';
import { additionsFile } from '../../home/ontology/additions.ts';
import { type Finding, failed } from './finding.ts';

/** The operator's own YAML files, where a fault stops a start. */
export function checkFiles({ config }: Base): Finding[] {
  const ontology = ontologyFile(config);
  return [
    ...faultIn('Flows', () => loadFlows(flowFolders(config))),
    ...faultIn('Ontology', () => existsSync(ontology) && readYamlFile(ontology, additionsFile)),
  ];
}

function faultIn(part: string, read: () => unknown): Finding[] {
  try {
    read();
    return [];
  } catch (error) {
    return [failed(part, error, 'Check the files in the data folder.')];
  }
}
