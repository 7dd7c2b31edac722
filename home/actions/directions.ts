/** What a service does to a device. Rights attach to these, never to a service's name. */
export const directions = [
  'on',
  'off',
  'open',
  'close',
  'lock',
  'unlock',
  'arm',
  'disarm',
  'adjust',
  'run',
] as const;
export type Direction = (typeof directions)[number];
