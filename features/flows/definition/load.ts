import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import type { Config } from '../../../core/config/schema.ts';
import { packageFile } from '../../../core/package-file.ts';
import { readPackageYaml, readYamlFile } from '../../../core/yaml-file.ts';
import { type Flow, type FlowFile, flowFile } from './flow.ts';
import { PLACEHOLDER } from './templates.ts';

type Path = (string | number)[];
type Fault = [path: Path, message: string];

const SHIPPED = 'features/flows/shipped';

/** Reads each folder's flows. A later file replaces an earlier one of the same name. */
export function loadFlows(folders: string[], hasTool: (name: string) => boolean = () => true): Flow[] {
  const files = new Map(folders.filter(existsSync).flatMap(filesIn));
  const schema = flowFile.superRefine(
    (flow, context) => {
      const faults = [
        ...fieldFaults(flow),
        ...nameFaults(flow),
        ...callFaults(flow, hasTool, [...files.keys()]),
      ];
      for (const [path, message] of faults) context.addIssue({ code: 'custom', path, message });
    },
    { when: ({ issues }) => issues.length === 0 },
  );
  const read = (path: string): FlowFile =>
    dirname(path) === packageFile(SHIPPED)
      ? readPackageYaml(join(SHIPPED, basename(path)), schema)
      : readYamlFile(path, schema);
  return [...files].map(([name, path]) => ({ ...read(path), name }));
}

function filesIn(folder: string): [name: string, path: string][] {
  return readdirSync(folder)
    .filter((file) => /^[^.].*\.ya?ml$/i.test(file))
    .sort()
    .map((file) => [parse(file).name, join(folder, file)]);
}

function* fieldFaults({ fields }: FlowFile): Generator<Fault> {
  for (const [at, field] of fields.entries()) {
    const earlier = fields.slice(0, at);
    const fault = (key: string, message: string): Fault => [['fields', at, key], message];
    if (earlier.some(({ name }) => name === field.name)) yield fault('name', 'two fields have this name');
    if (field.type !== 'number') continue;
    if (field.min > field.max) yield fault('min', 'must not be above max');
    if (field.usual && field.usual[0] > field.usual[1]) yield fault('usual', 'give the lower number first');
    if (field.below && !earlier.some(({ name, type }) => name === field.below && type === 'number'))
      yield fault('below', `no earlier number field is named "${field.below}"`);
  }
}

function* nameFaults(flow: FlowFile): Generator<Fault> {
  for (const [path, source] of textsIn(flow, [])) {
    const names =
      typeof source === 'string' ? source.matchAll(PLACEHOLDER) : source.source.matchAll(/\(\?<(\w+)>/g);
    for (const [, name, offset] of names) {
      const field = flow.fields.find((each) => each.name === name);
      if (!field) yield [path, `no field is named "${name}"`];
      else if (offset && field.type !== 'time')
        yield [path, `"${name}" is not a time, so it cannot be moved`];
    }
  }
}

function* callFaults(
  { calls, log }: FlowFile,
  hasTool: (name: string) => boolean,
  flowNames: string[],
): Generator<Fault> {
  for (const [at, { tool, args }] of calls.entries()) {
    if (!hasTool(tool)) yield [['calls', at, 'tool'], `there is no tool "${tool}"`];
    if (tool === 'save_record' && !log) yield [['calls', at, 'tool'], 'save_record needs a `log` section'];
    if (tool === 'save_record' && !flowNames.includes(String(args.log)))
      yield [
        ['calls', at, 'args', 'log'],
        `give this file's name without .yaml: one of ${flowNames.join(', ')}`,
      ];
    // YAML reads an unquoted {name} as a mapping.
    for (const [path, value] of leavesOf(args, ['calls', at, 'args']))
      if (value === null)
        yield [path.slice(0, -1), `"${path.at(-1)}" has no value. Put quotes around a {placeholder}`];
  }
}

function textsIn(value: unknown, path: Path): [Path, string | RegExp][] {
  return leavesOf(value, path).filter(
    (leaf): leaf is [Path, string | RegExp] => typeof leaf[1] === 'string' || leaf[1] instanceof RegExp,
  );
}

function leavesOf(value: unknown, path: Path): [Path, unknown][] {
  if (!value || typeof value !== 'object' || value instanceof RegExp) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) =>
    leavesOf(inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

/** The shipped flows, then the operator's. */
export function flowFolders(config: Config): string[] {
  return [packageFile(SHIPPED), join(config.HEARTH_DATA_DIR, 'flows')];
}
