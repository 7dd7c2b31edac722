import type { Kind, Meanings } from './kind.ts';
import { meaningsOfWords } from './parts/worded-states.ts';

/** In percent. */
export const LOW_BATTERY = 20;
const BATTERY: Meanings = {
  tests: { low: (state) => Number(state) <= LOW_BATTERY, normal: (state) => Number(state) > LOW_BATTERY },
};

export const sensor: Kind = {
  domains: ['sensor'],
  classes: {
    sensor: { parent: 'device', kinds: ['sensor', 'binary_sensor'] },
    thermometer: { parent: 'sensor', kinds: ['sensor.temperature'] },
  },
  meanings: (subject) => (subject.deviceClass === 'battery' ? BATTERY : meaningsOfWords(subject)),
  senses: true,
  readsRoom: true,
  unexposed: {
    batteries: ['sensor.battery', 'binary_sensor.battery'],
    meters: ['sensor.energy', 'sensor.power', 'sensor.gas', 'sensor.water'],
  },
};
