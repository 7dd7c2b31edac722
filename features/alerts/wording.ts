import { t } from '../../core/translate.ts';
import type { Incident } from '../../db/incidents.ts';

/** "Smoke in Kitchen". It does not name the sensor, so anyone may read it. Markdown. */
export function wordHazard({ hazard, room }: Pick<Incident, 'hazard' | 'room'>, language: string): string {
  const what = t(language, `alerts:hazard.${hazard}`);
  return room ? t(language, 'alerts:in_room', { what, room }) : what;
}
