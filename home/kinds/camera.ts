import type { Kind } from './kind.ts';
import { wholeDomain } from './parts/classes.ts';

export const camera: Kind = {
  domains: ['camera'],
  classes: { camera: wholeDomain('camera') },
  stateless: true,
  private: 'camera',
  contained: true,
  unexposed: { cameras: ['camera'] },
};

/** A still picture, such as a doorbell's last visitor. */
export const image: Kind = { domains: ['image'], private: 'camera' };
