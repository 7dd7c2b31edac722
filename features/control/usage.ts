import type { Entity } from '../../core/home.ts';
import { abilitiesOf } from '../../home/actions/fit.ts';
import { services, servicesOf, signatureOf } from '../../home/actions/services.ts';
import { kindOf } from '../../home/kinds/index.ts';

/** These tell no service from another. "On" is as often a place, and `turn_on` leads `turn_off` anyway. */
const COMMON_WORDS = new Set(['turn', 'set', 'on', 'to', 'or', 'also', 'media']);
const SWITCHING = ['turn_on', 'turn_off'];

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/[a-z]+/g) ?? [];
}

/**
 * The services of these devices of one domain, for a prompt. A small model that is unsure takes the
 * first, so those that share a word with the message lead. It also fills in any field that it is shown,
 * so an order that `onlySwitches` gets none.
 */
export function usageOf(domain: string, entities: Entity[], text: string, onlySwitches: boolean): string[] {
  const { usage, moreUsage } = kindOf(domain);
  const able = [...new Set(entities.flatMap(abilitiesOf))];
  const unable = servicesOf(domain).filter((name) => !able.includes(name));
  const switching = SWITCHING.filter((name) => able.includes(name));
  const said = new Set(wordsIn(text).filter((word) => !COMMON_WORDS.has(word) && word !== domain));
  const isSaid = (line: string): boolean => wordsIn(line).some((word) => said.has(word));
  // "Down to 15" is no step down.
  const hasNumber = /\d/.test(text);
  const rankOf = (line: string): number => 2 * Number(hasNumber && line.includes('{')) + Number(isSaid(line));
  const likeliestFirst = (a: string, b: string): number => rankOf(b) - rankOf(a);
  if (onlySwitches && switching.length === SWITCHING.length) return switching.sort(likeliestFirst);

  const everyday = [...(usage?.split(', ') ?? []), ...switching, ...(moreUsage?.split(', ') ?? [])].filter(
    (line) => !unable.includes(line.split(' ')[0] ?? ''),
  );
  const rest = able
    .filter((name) => !everyday.some((line) => line.split(' ')[0] === name))
    .map((name) => (services.get(`${domain}.${name}`)?.needs ? signatureOf(domain, name) : name))
    // A kind that names its everyday services has too many to list them all.
    .filter((line) => !usage || isSaid(line));
  return [...everyday, ...rest].sort(likeliestFirst);
}
