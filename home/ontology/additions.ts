import { z } from 'zod';
import { derivedId } from '../../core/ids.ts';
import { builtInClasses } from './classes.ts';
import { phraseList } from './phrases.ts';

export const nameKinds = ['entity', 'area', 'floor', 'class', 'attribute'] as const;
export type NameKind = (typeof nameKinds)[number];

export const MAX_NAME_LENGTH = 40;

/** A name or synonym that someone in the household added. */
export interface TaughtName {
  name: string;
  kind: NameKind | 'phrase';
  /** The id of what it names, or for a phrase, its meaning as learned.ts keeps it. */
  target: string;
}

/** Stands for a name in a button's data, which is too short for the name itself. */
export function nameHandle(name: string): string {
  return derivedId('name', name);
}

const id = z.string().regex(/^[a-z][a-z0-9_]*$/, 'an id is made of lower-case letters, digits and _');
const entityId = z.string().regex(/^[a-z_]+\.[a-z0-9_]+$/, 'expected an entity id, such as light.desk');
const words = phraseList.default([]);
const entities = phraseList.pipe(z.array(entityId)).default([]);
const table = <T>(key: z.ZodString, value: z.ZodType<T>): z.ZodType<Record<string, T>> =>
  z
    .record(key, value)
    .nullish()
    .transform((entries) => entries ?? {});

/** The operator's `ontology.yaml`. An entry with the id of a built-in class or attribute adds to it. */
export const additionsFile = z
  .strictObject({
    entities: table(entityId, phraseList),
    areas: table(z.string(), phraseList),
    floors: table(z.string(), phraseList),
    classes: table(id, z.strictObject({ words, entities, parent: id.optional(), kinds: words })),
    attributes: table(
      id,
      z.strictObject({
        words,
        entities,
        quantity: z.string().optional(),
        unit: z.string().optional(),
        device_classes: words,
        from: z.record(id, z.string()).default({}),
      }),
    ),
  })
  .superRefine(({ classes }, context) => {
    for (const [name, { parent }] of Object.entries(classes)) {
      if (!parent || Object.hasOwn(builtInClasses, parent) || Object.hasOwn(classes, parent)) continue;
      const message = `there is no class "${parent}"`;
      context.addIssue({ code: 'custom', path: ['classes', name, 'parent'], message });
    }
  });

export type Additions = z.output<typeof additionsFile>;

export const noAdditions: Additions = additionsFile.parse({});

/** The file's names, in the form that the database keeps them. */
export function namesIn(additions: Additions): TaughtName[] {
  const listed = (kind: NameKind, entries: Record<string, string[] | { words: string[] }>): TaughtName[] =>
    Object.entries(entries).flatMap(([target, entry]) =>
      (Array.isArray(entry) ? entry : entry.words).map((name) => ({ name, kind, target })),
    );
  return [
    ...listed('entity', additions.entities),
    ...listed('area', additions.areas),
    ...listed('floor', additions.floors),
    ...listed('class', additions.classes),
    ...listed('attribute', additions.attributes),
  ];
}
