import type { Role } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { Scope } from '../feature.ts';

/** Why this person cannot have an answer from the web, if they cannot. `webRoles` is empty when search is off. */
export function webRefusal(webRoles: Role[], { turn, model }: Scope): Reply | undefined {
  const refuse = (key: string): Reply => ({ text: t(turn.language, `modes:${key}`), status: 'failed' });
  if (webRoles.length === 0) return refuse('web_off');
  if (!webRoles.includes(turn.person.role)) return refuse('web_denied');
  return model ? undefined : refuse('no_model');
}
