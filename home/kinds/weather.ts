import type { Kind } from './kind.ts';

export const weather: Kind = {
  domains: ['weather'],
  classes: { weather: { kinds: ['weather'] } },
  readings: { temperature: 'temperature', humidity: 'humidity' },
  chief: 'temperature',
  essentials: ['temperature', 'humidity', 'wind_speed', 'wind_speed_unit'],
  unexposed: { weather: ['weather'] },
};
