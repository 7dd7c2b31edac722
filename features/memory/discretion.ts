import type { Dependencies } from '../../agent/dependencies.ts';
import type { Clock } from '../../core/clock.ts';
import type { Entity, Home } from '../../core/home.ts';
import type { Sql } from '../../db/database.ts';
import { People } from '../../db/people.ts';
import { Rules } from '../../db/rules.ts';
import { decideRead } from '../../home/policy/decide.ts';
import { standingOf } from '../../home/policy/window.ts';
import { FACTS_HEADING } from './feature.ts';

/** Its figures may come from any device, and it names none. */
const ANONYMOUS_TOOL = 'data_group_analysis';

/**
 * Telegram does not tell a bot who reads a group, so anyone may. An answer is kept from it if it
 * drew on a remembered fact, or on a device that a rule hides from anybody.
 */
export function discretion(sql: Sql, home: Home, clock: Clock): Dependencies['isConfidential'] {
  return async ({ texts, calls }) => {
    if (texts.some((text) => text.includes(FACTS_HEADING))) return true;
    const hidden = await hiddenByRules(sql, home, clock.now());
    if (hidden.length === 0) return false;
    const isAnonymous = calls.some(({ name, args }) => name === ANONYMOUS_TOOL && !Object(args).entity_ids);
    const material = bare([...texts, JSON.stringify(calls)].join('\n'));
    return isAnonymous || hidden.some(({ id, name }) => mentions(material, id) || mentions(material, name));
  };
}

/** What a guest was merely never granted does not count, or one guest would silence the group. */
async function hiddenByRules(sql: Sql, home: Home, now: number): Promise<Entity[]> {
  const [{ rules }, people] = await Promise.all([new Rules(sql).load(), new People(sql).list()]);
  const standings = people
    .map((person) => standingOf(person, rules, now, home.timeZone))
    .filter((standing) => standing.rules.some(({ effect }) => effect === 'deny'));
  return [...home.entities.values()].filter((entity) =>
    standings.some((standing) => {
      const { effect, basis } = decideRead(standing, entity, home);
      return effect === 'deny' && (basis === 'rule' || basis === 'member');
    }),
  );
}

/** Less the escapes of Markdown and JSON, which would split a name. */
function bare(text: string): string {
  return text.replace(/\\n/g, ' ').replaceAll('\\', '').toLowerCase();
}

/** As a whole word: a hidden "TV" is not in "CCTV". */
function mentions(material: string, name: string): boolean {
  const word = bare(name);
  if (!word || !material.includes(word)) return false;
  const literal = word.replace(/[$()*+.?[\]^{|}]/g, '\\$&');
  return new RegExp(`(?<![a-z])${literal}(?![a-z])`).test(material);
}
