import type { ClassDefinition } from '../kind.ts';

/** The class of a whole domain. Entities of the `named` domains join it when their name says so. */
export function wholeDomain(domain: string, ...named: string[]): ClassDefinition {
  return { parent: 'device', kinds: [domain], named };
}
