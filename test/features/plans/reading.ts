import { afterAll } from 'vitest';
import type { Answers } from '../../../features/plans/read/reader.ts';
import { requestIn } from '../../../features/plans/read/sentences.ts';
import { noAdditions } from '../../../home/ontology/additions.ts';
import { currentOntology } from '../../../home/ontology/ontology.ts';
import { utteranceOf } from '../../../language/utterance.ts';
import { testHome } from '../../support/demo-home.ts';

/** Reads as Mum, in her bedroom in the simulated home, at 14:00 on Tuesday 10 March 2026. */
export async function startReading() {
  const home = await testHome({ timeZone: 'UTC' });
  afterAll(() => home.close());
  const known = { taught: [], additions: noAdditions };
  const ontology = currentOntology(home.home, () => known);
  const situation = {
    sight: () => true,
    room: 'parents_bedroom',
    speaker: 'Mum',
    now: Date.parse('2026-03-10T14:00:00Z'),
  };
  return (text: string, answers: Answers = {}) =>
    requestIn(utteranceOf(text), { ...situation, ontology: ontology() }, answers);
}

export const calls = (service: string, entity_id: string) => [{ service, entity_id }];
