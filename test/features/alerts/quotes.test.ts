import { expect, it } from 'vitest';
import type { Home } from '../../../core/home.ts';
import { withoutHiddenSensors } from '../../../features/alerts/incidents/tools.ts';

const sensor = {
  id: 'binary_sensor.safe',
  name: 'Safe Room Smoke',
  domain: 'binary_sensor',
  deviceClass: 'smoke',
  exposed: false,
  attributes: {},
};
const home = { entities: new Map([[sensor.id, sensor]]) } as unknown as Home;

it('blanks an unexposed sensor in a forward that comes with a harmless quote', () => {
  const forwarded = { from: 'Dad', text: 'Safe Room Smoke, since 02:14' };
  const input = withoutHiddenSensors({ kind: 'message', text: '', quote: 'Hello', forwarded }, home);
  expect(input?.forwarded?.text).toBe('…, since 02:14');
});
