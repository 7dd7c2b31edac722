import { DateTime } from 'luxon';
import { t } from '../../core/translate.ts';
import type { Incident } from '../../db/incidents.ts';

export function clockTimeOf(at: number, zone: string): string {
  return DateTime.fromMillis(at, { zone, locale: 'en' }).toFormat('HH:mm');
}

/** "Smoke in Kitchen". It does not name the sensor, so anyone may read it. Markdown. */
export function wordHazard({ hazard, room }: Pick<Incident, 'hazard' | 'room'>, language: string): string {
  const what = t(language, `alerts:hazard.${hazard}`);
  return room ? t(language, 'alerts:in_room', { what, room }) : what;
}
