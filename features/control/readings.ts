import { succeeded } from '../../agent/calls/outcomes.ts';
import type { Scope } from '../../agent/feature.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { hasHead } from '../../agent/resolver/targets.ts';
import { isMapping } from '../../core/json.ts';
import { kindOf } from '../../home/kinds/index.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { isPrivate } from '../../home/policy/classes.ts';
import { thingsAsked } from './leads.ts';
import type { Understood } from './understood.ts';

const MAX_READINGS = 8;
const MAX_KEYWORD_CHARS = 200;
/** Keeps the first request the same size in any home. */
export const MAX_BYTES = 700;

/**
 * The states of what a question names, read through the gateway as the asker. All of them or none:
 * a part would pass for the whole.
 */
export async function readingsFor(
  text: string,
  understood: Understood,
  situation: Situation,
  scope: Scope,
): Promise<string | undefined> {
  const { ontology, sight } = situation;
  const { input } = scope.turn;
  // Whoever approves every call has to see this one too, so it is left to the model.
  if ((input.kind === 'message' && input.approveTools) || !ontology.home.connected) return undefined;
  const read = thingsAsked(text, situation);
  const asked = new Set(read.length > 0 ? read : askedOf(understood, situation));
  const entities = [...asked].flatMap(({ id }) => ontology.seen(id, sight) ?? []);
  // The state of a list or a calendar says nothing of what is on it.
  if (entities.some(({ domain }) => kindOf(domain).holdsEntries)) return undefined;
  if (entities.length === 0 || entities.length > MAX_READINGS || entities.some(isPrivate)) return undefined;
  const keyword = entities.map(({ id }) => id).join();
  if (keyword.length > MAX_KEYWORD_CHARS) return undefined;
  const [outcome] = await scope.act([{ name: 'search_entities', args: { keyword } }]);
  if (!outcome || !succeeded(outcome) || !isMapping(outcome.data)) return undefined;
  const rows = JSON.stringify(outcome.data.entities);
  return Buffer.byteLength(rows) <= MAX_BYTES ? `Readings now: ${rows}` : undefined;
}

function askedOf({ mentions, attributes }: Understood, { ontology }: Situation): Thing[] {
  const things = mentions
    // The "who" of "who sings this?" is nobody at home. Those that are meant are left to the model.
    .filter(({ isOrdered, target }) => !isOrdered && !target.classes.includes('person'))
    .flatMap(({ target, things }) => {
      const measuring = things.filter((thing) => thing.attributes.some((id) => attributes.includes(id)));
      return measuring.length > 0 && !hasHead(target)
        ? measuring
        : things.filter(({ category }) => !category || hasHead(target));
    });
  // What no device was named for, such as the wind, is read wherever the home measures it.
  const measuring = (id: string): Thing[] => ontology.having(`attribute=${id}`);
  return [...new Set(things.length > 0 ? things : attributes.flatMap(measuring))];
}
