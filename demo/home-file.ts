import { z } from 'zod';
import { readYamlFile } from '../core/yaml-file.ts';

const names = z.array(z.string()).default([]);
const entityId = z.string().regex(/^[a-z0-9_]+\.[a-z0-9_]+$/, 'use an id such as light.kitchen');
const state = z.union([z.string(), z.number()]).transform(String);
const named = z.object({ id: z.string(), name: z.string(), aliases: names });

export const entitySchema = z.object({
  entity_id: entityId,
  name: z.string(),
  area: z.string().nullish(),
  aliases: names,
  state,
  /** A list's items go in `todo_items`, and a calendar's entries in `events`. */
  attributes: z.record(z.string(), z.unknown()).default({}),
  labels: names,
  device: z.string().optional(),
  platform: z.string().default('demo'),
  category: z.enum(['config', 'diagnostic']).optional(),
  exposed: z.boolean().default(true),
  /** The configuration of a scene, script, automation or `switch_as_x` entity, as Home Assistant stores it. */
  definition: z.record(z.string(), z.unknown()).optional(),
  /** Its own settings in the registry: a lock's or panel's `default_code`, a vacuum's `area_mapping`. */
  options: z.record(z.string(), z.unknown()).optional(),
  /** What a meter counts in a day: as a rule, and in the past week. */
  daily_use: z.tuple([z.number(), z.number()]).optional(),
});

/** Something that happened at this time on each of the past days. It fills the history and the logbook. */
const habit = z.object({
  at: z.string().regex(/^\d\d:\d\d$/, 'use a time such as 07:30'),
  entity_id: entityId,
  state,
  minutes: z.number().positive(),
  /** The automation or person that did it. */
  by: entityId.optional(),
});

export const homeSchema = z
  .object({
    id: z.string().default('home'),
    language: z.string().default('en'),
    temperature_unit: z.enum(['°C', '°F']).optional(),
    floors: z.array(named.extend({ level: z.number().nullish() })).default([]),
    areas: z
      .array(
        named.extend({
          floor: z.string().nullish(),
          labels: names,
          temperature_entity_id: entityId.optional(),
          humidity_entity_id: entityId.optional(),
        }),
      )
      .default([]),
    labels: z.array(named).default([]),
    devices: z
      .array(
        named.extend({
          area: z.string().nullish(),
          parent: z.string().optional(),
          manufacturer: z.string().optional(),
          model: z.string().optional(),
          labels: names,
        }),
      )
      .default([]),
    entities: z.array(entitySchema),
    habits: z.array(habit).default([]),
  })
  .superRefine((home, context) => {
    const areas = new Set(home.areas.map(({ id }) => id));
    const seen = new Set<string>();
    home.entities.forEach(({ entity_id, area }, at) => {
      const refuse = (key: string, message: string): void =>
        context.addIssue({ code: 'custom', path: ['entities', at, key], message });
      if (seen.has(entity_id)) refuse('entity_id', `${entity_id} appears twice`);
      if (area && !areas.has(area)) refuse('area', `no area has the id ${area}`);
      seen.add(entity_id);
    });
  });

export type HomeFile = z.output<typeof homeSchema>;
export type HomeInput = z.input<typeof homeSchema>;
export type EntitySpec = z.output<typeof entitySchema>;
export type EntityInput = z.input<typeof entitySchema>;

/** Reads a home from JSON or YAML. */
export function readHomeFile(path: string): HomeFile {
  return readYamlFile(path, homeSchema);
}
