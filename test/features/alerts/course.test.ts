import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Incident } from '../../../db/incidents.ts';
import { afterSighting, type Sighting } from '../../../features/alerts/incidents/course.ts';

const sensor = { entityId: 'binary_sensor.smoke', hazard: 'smoke', name: 'Smoke' } as const;

test('however the reports of three workers interleave, each change counts once and the last one stands', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 12 }),
    fc.infiniteStream(fc.nat()),
    (changes, dice) => {
      const history = Array.from(
        { length: changes },
        (_, at): Sighting => ({ ...sensor, sounding: at % 2 === 0, stamp: at + 1, follows: at }),
      );
      let workers = [0, 1, 2].map(() => [...history]);
      let incident: Incident | undefined;
      while (workers.length > 0) {
        const seen = workers[dice.next().value % workers.length].shift() as Sighting;
        incident = afterSighting(incident, seen, 0)?.incident ?? incident;
        workers = workers.filter((reports) => reports.length > 0);
      }
      expect([incident?.count, incident?.clearedAt === undefined]).toEqual([
        Math.ceil(changes / 2),
        changes % 2 === 1,
      ]);
    },
  );
  fc.assert(property, { seed: 15 });
});

test("a hazard is raised, and cleared, after Home Assistant's clock has stepped back", () => {
  const closed = {
    ...afterSighting(undefined, { ...sensor, sounding: true, stamp: 9000 }, 0)?.incident,
    closedAt: 1,
  } as Incident;
  const raised = afterSighting(closed, { ...sensor, sounding: true, stamp: 500 }, 2);
  const cleared = afterSighting(
    raised?.incident,
    { ...sensor, sounding: false, stamp: 400, follows: 500 },
    3,
  );
  expect([raised?.show, cleared?.incident.toldClear]).toEqual(['send', true]);
});
