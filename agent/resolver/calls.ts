import type { Entity, Home } from '../../core/home.ts';
import { isEntrance } from '../../home/actions/services.ts';
import { unsupportedKeys } from '../../home/actions/values.ts';
import { kindOf } from '../../home/kinds/index.ts';
import type { Call } from '../../home/kinds/kind.ts';
import { builtInClasses } from '../../home/ontology/classes.ts';
import { type Command, hasSetting } from './command.ts';
import { settingCalls } from './settings.ts';

/** The aptness of a device that would ignore the value. A white bulb is meant by "red" only where no other is, and then it says what it cannot do. */
export const UNAPT = 3;

export interface Way {
  calls: Call[];
  /** 0 when the command is mainly said of such things. */
  aptness: number;
}

/** How this entity would carry out the command. Undefined if nothing of its kind could. */
export function wayOf(command: Command, entity: Entity, home: Home): Way | undefined {
  const { verb = '', to, attribute, choice } = command;
  const { verbs = [], chief, classes = {} } = kindOf(entity.domain);
  const isSequence = Object.values(classes).some(({ parent }) => parent === 'sequence');
  if (command.sceneOnly && !isSequence && !choice) return undefined;
  if (hasSetting(command)) {
    if (isEntrance(entity) && to === undefined) return undefined;
    const calls = settingCalls(command, entity, home);
    return (
      calls && {
        calls,
        aptness: calls.some(({ data }) => unsupportedKeys(entity, data).length > 0) ? UNAPT : 0,
      }
    );
  }
  if (attribute && !(attribute === 'position' && chief === attribute)) return undefined;
  const aptness = verbs.findIndex((table) => Object.hasOwn(table, verb));
  const service = verbs[aptness]?.[verb];
  return service ? { calls: [{ service, data: {} }], aptness } : undefined;
}

const IMPLIED = new Map(
  Object.entries(builtInClasses).flatMap(([id, { impliedBy = [] }]) =>
    impliedBy.map((word) => [word, id] as const),
  ),
);

/** What a command is about when it names no device: "pause", "two degrees warmer", "bedroom to 50%". */
export function impliedClass({
  verb,
  attribute,
  unit,
  colour,
  kelvin,
  mode,
  direction,
}: Command): string | undefined {
  if (attribute) return IMPLIED.get(attribute === 'preset' && mode ? 'temperature' : attribute);
  if (mode || ['degree', 'celsius', 'fahrenheit'].includes(unit ?? '')) return IMPLIED.get('temperature');
  if (colour || kelvin || unit === 'kelvin') return IMPLIED.get('colour');
  return IMPLIED.get(verb ?? (unit === 'percent' && !direction ? 'brightness' : ''));
}
