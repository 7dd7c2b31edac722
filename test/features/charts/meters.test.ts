import { expect, it } from 'vitest';
import { largestMeters } from '../../../features/charts/server.ts';
import type { Visit } from '../../../mcp/servers/home-assistant/tools/access.ts';

const meter = (id: string, state: string, unit_of_measurement: string) => ({
  id,
  state,
  domain: 'sensor',
  deviceClass: 'energy',
  attributes: { state_class: 'total_increasing', unit_of_measurement },
});

it('puts the whole home’s meter ahead of plugs that count in watt-hours', () => {
  const plugs = [1, 2, 3, 4, 5, 6].map((at) => meter(`sensor.plug_${at}`, '90000', 'Wh'));
  const entities = new Map([...plugs, meter('sensor.grid', '4200', 'kWh')].map((each) => [each.id, each]));
  const [first] = largestMeters({ home: { entities }, sight: () => true } as unknown as Visit);
  expect(first?.id).toBe('sensor.grid');
});
