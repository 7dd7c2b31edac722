import { afterAll, beforeAll } from 'vitest';
import type { Situation } from '../../../agent/resolver/situation.ts';
import { Ontology } from '../../../home/ontology/ontology.ts';
import { type TestHome, testHome } from '../../support/demo-home.ts';

const clock = { now: () => Date.parse('2026-03-10T14:00:00Z') };

/** The situation of someone in `room` of a simulated home, for the enclosing suite. It is filled in before its tests. */
export function speakerIn(room: string | null, home?: Parameters<typeof testHome>[0]): Situation {
  const situation = { sight: () => true, room, now: clock.now() } as Partial<Situation>;
  let rig: TestHome;
  beforeAll(async () => {
    rig = await testHome({ clock, ...home });
    situation.ontology = new Ontology(rig.home);
  });
  afterAll(() => rig.close());
  return situation as Situation;
}
