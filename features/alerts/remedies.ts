import { carryOut } from '../../agent/carry-out.ts';
import type { Handled, Scope } from '../../agent/feature.ts';
import type { Entity, Home } from '../../core/home.ts';
import { derivedId } from '../../core/ids.ts';
import type { Button } from '../../core/reply.ts';
import { label } from '../../core/translate.ts';

/** Only what makes a home safer, so that a button which is pressed days later does no harm. */
const SERVICES = { close: 'close_valve', lock: 'lock', off: 'turn_off' };
export type Remedy = keyof typeof SERVICES;

/** An entity's id may not fit in a button, so the button holds a digest of it. */
export function remedyButton(remedy: Remedy, { id, name }: Entity, language: string): Button {
  return {
    label: label(language, `alerts:button.${remedy}`, { name }),
    data: `remedy:${remedy}:${derivedId(id)}`,
  };
}

/** It is an ordinary call, with the rights of whoever pressed. */
export async function applyRemedy(data: string, home: Home, scope: Scope): Promise<Handled> {
  const [, remedy, digest] = data.split(':');
  const service = Object.entries(SERVICES).find(([name]) => name === remedy)?.[1];
  const entity = [...home.entities.values()].find(({ id }) => derivedId(id) === digest);
  if (!service || !entity) return undefined;
  return carryOut(scope, {
    name: 'call_service',
    args: { domain: entity.domain, service, entity_id: entity.id },
  });
}
