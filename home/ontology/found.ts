import type { Thing } from './ontology.ts';

type Found =
  { kind: 'sure'; things: Thing[] } | { kind: 'ambiguous'; candidates: Thing[] } | { kind: 'miss' };

/** All that a phrase may mean, for a reader that has no need to ask which. */
export function thingsMeant(found: Found | undefined): Thing[] {
  if (found?.kind === 'sure') return found.things;
  return found?.kind === 'ambiguous' ? found.candidates : [];
}
