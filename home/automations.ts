import { automation } from './kinds/automation.ts';
import { scene } from './kinds/scene.ts';
import { script } from './kinds/script.ts';

/** The entities that are steps which Home Assistant has stored, and no device. */
export const STORED_DOMAINS: string[] = [automation, script, scene].flatMap(({ domains }) => domains);

/** Of those, the ones that run a sequence of actions. A scene only holds states. */
export function runsActions(domain: string | undefined): domain is 'automation' | 'script' {
  return domain === 'automation' || domain === 'script';
}

/** The event by which an automation has Hearth pass on a message. */
export const NOTIFY_EVENT = 'hearth_notify';
