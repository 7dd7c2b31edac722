import type { CaseFault } from '../../core/cases.ts';
import type { Home } from '../../core/home.ts';
import { label } from '../../core/translate.ts';
import { stateOf } from '../ontology/states.ts';
import { shownSetting } from './case-settings.ts';

export function wordFault(fault: CaseFault, home: Home, language: string): string {
  if (fault.kind === 'error') return fault.text;
  if (!('entityId' in fault)) return label(language, `dashboard:fault.${fault.kind}`, fault);
  const entity = home.entities.get(fault.entityId);
  const name = entity?.name ?? fault.entityId;
  if (fault.kind === 'not_run') return label(language, 'dashboard:fault.not_run', { name });
  const { key, now = null } = fault;
  if (key !== 'state') {
    const wording = now === null ? 'no_setting' : 'setting';
    return label(language, `dashboard:fault.${wording}`, { name, key, now: String(shownSetting(key, now)) });
  }
  const state = entity ? stateOf(entity, language, String(now)) : String(now);
  return label(language, 'dashboard:fault.state', { name, state });
}
