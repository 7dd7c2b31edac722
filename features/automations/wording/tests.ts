// What triggers and conditions on a state have in common.
import type { Mapping } from '../../../core/json.ts';
import { groupBy } from '../../../core/lists.ts';
import { itemsOf } from '../../../mcp/policy/stored.ts';
import { idsOf, secondsOf } from '../stored/program.ts';
import type { Narrator } from './narrator.ts';

export interface Subject {
  /** Stands for all of the entities, which are worded alike. */
  id: string;
  name: string;
  count: number;
}

/** A part's entities, with those of one kind and unit together: "Hall Motion or Porch Motion". */
export function subjectsOf(part: Mapping, n: Narrator, join: 'conjunction' | 'disjunction'): Subject[] {
  const kindOf = (id: string): unknown => {
    const entity = n.home.entities.get(id);
    return [id.split('.')[0], entity?.deviceClass, entity?.attributes.unit_of_measurement];
  };
  return groupBy(idsOf(part.entity_id), kindOf).map((ids) => {
    const name = n.names(ids, join);
    const count = join === 'conjunction' ? ids.length : 1;
    if (part.value_template) return { id: '', name: n.gap('template.reading', { name }), count };
    if (part.attribute === undefined) return { id: ids[0], name, count };
    return {
      id: '',
      name: n.say('attribute', { name, attribute: String(part.attribute).replaceAll('_', ' ') }),
      count,
    };
  });
}

/** "open or opening". An attribute's values are not states, so they are quoted. */
export function wordStates({ id }: Subject, states: unknown, n: Narrator): string {
  const word = (state: unknown): string => {
    if (/^input_\w+\.\w+$/.test(String(state))) return n.say('same_as', { name: n.name(String(state)) });
    return id ? n.state(id, state) : n.text(state);
  };
  return n.list(itemsOf(states).map(word), 'disjunction');
}

export function sideOf({ above, below }: Mapping): 'above' | 'below' | 'between' {
  if (above == null) return 'below';
  return below == null ? 'above' : 'between';
}

export function limitsOf(
  { id }: Subject,
  { above, below }: Mapping,
  n: Narrator,
): { above: string; below: string } {
  return { above: above == null ? '' : n.amount(id, above), below: below == null ? '' : n.amount(id, below) };
}

/** Empty unless the state must last. */
export function wordHold(part: Mapping, n: Narrator): string {
  return secondsOf(part.for ?? 0) === 0 ? '' : n.span(part.for);
}

/** A part of a kind that has no wording here, by the name that Home Assistant gives it. */
export function wordByName(part: Mapping, role: 'trigger' | 'condition', n: Narrator): string {
  const isDevice = part[role] === 'device';
  const kind = (isDevice ? [part.type, part.subtype ?? []].flat().join(' ') : String(part[role])).replace(
    /[._]/g,
    ' ',
  );
  const device = n.home.devices.get(String(part.device_id))?.name;
  const named = isDevice ? (device === undefined ? n.say('removed') : n.say('plain', { name: device })) : '';
  const what = n.names(part.entity_id) || named || n.target(part.target, '', 'disjunction');
  const text = n.gap(`${role}.${what ? 'named_for' : 'named'}`, { kind, what });
  const read = [
    role,
    'target',
    'entity_id',
    ...(isDevice ? ['device_id', 'domain', 'type', 'subtype', 'discovery_id'] : []),
  ];
  return n.withRest(text, part, read);
}
