import type { Feature } from '../../agent/feature.ts';
import type { Host } from '../host.ts';
import { everydayFeature } from './feature.ts';

export function everyday({ config, home, clock }: Host): Feature {
  return config.HEARTH_RESOLVER ? everydayFeature(home, clock) : { name: 'everyday' };
}
