import type { Entity, Step } from '../../core/home.ts';
import { hasTemplate, idsMentioned, itemsOf, mappingOf, type Stored } from './stored.ts';

/** An event on Home Assistant's bus. A key that `data` lacks may have any value. */
export interface BusEvent {
  type: string;
  data?: Stored;
}

const RUN_EVENTS: Record<string, string[]> = {
  automation: ['automation_triggered'],
  script: ['script_started'],
  timer: ['started', 'restarted', 'paused', 'cancelled', 'finished'].map((name) => `timer.${name}`),
};
const SERVICE_EVENTS: Record<string, string> = {
  'logbook.log': 'logbook_entry',
  'system_log.write': 'system_log_event',
};

export function eventsOfCall(name: string): BusEvent[] {
  const [domain, service] = name.split('.');
  const own = name.includes('persistent_notification') ? 'persistent_notification' : SERVICE_EVENTS[name];
  return [{ type: 'call_service', data: { domain, service } }, ...(own ? [{ type: own }] : [])];
}

export function eventsOfStep(step: Step, { id, domain }: Entity): BusEvent[] {
  const changes = ['state_changed', 'state_reported', ...(RUN_EVENTS[domain] ?? [])].map((type) => ({
    type,
  }));
  return [...eventsOfCall(step.service), ...changes].map(({ type, data }: BusEvent) => ({
    type,
    data: { ...data, entity_id: id },
  }));
}

/** Triggers that are a bus event under another name. */
const EVENT_OF_KIND: Record<string, string> = {
  tag: 'tag_scanned',
  persistent_notification: 'persistent_notification',
};

export function waitsForEvents({ trigger, platform }: Stored): boolean {
  const kind = String(trigger ?? platform);
  return kind === 'event' || Object.hasOwn(EVENT_OF_KIND, kind);
}

/** Whether a trigger waits for such an event. `holds` says whether one id is, or is a group with, another. */
export function hears(
  trigger: Stored,
  event: BusEvent,
  holds: (id: string, member: string) => boolean,
): boolean {
  const kind = String(trigger.trigger ?? trigger.platform);
  if (kind !== 'event') return EVENT_OF_KIND[kind] === event.type;
  const isOfType = (type: unknown): boolean => type === event.type || type === '*' || hasTemplate(type);
  if (!itemsOf(trigger.event_type).some(isOfType)) return false;
  const wanted = mappingOf(trigger.event_data);
  if (hasTemplate(wanted)) return true;
  const { entity_id, ...known } = event.data ?? {};
  const ids = idsMentioned([wanted.entity_id, mappingOf(wanted.service_data).entity_id]);
  const isOfEntity =
    typeof entity_id !== 'string' || ids.length === 0 || ids.some((id) => holds(id, entity_id));
  return isOfEntity && Object.entries(known).every(([key, value]) => (wanted[key] ?? value) === value);
}
