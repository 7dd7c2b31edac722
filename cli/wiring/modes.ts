import { modes } from '../../agent/modes/feature.ts';
import type { Base, Part } from './runtime.ts';
import { webRoles } from './web.ts';

export function modesPart({ config }: Base): Part {
  return { features: [modes(webRoles(config))] };
}
