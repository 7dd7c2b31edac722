import { z } from 'zod';
import { hasCue } from '../../agent/cues.ts';
import type { Feature, Finished, Handled, Scope } from '../../agent/feature.ts';
import { chooseModel } from '../../agent/model-choice.ts';
import { webRefusal } from '../../agent/sources/access.ts';
import { isHomeCommand, isVague } from '../../agent/sources/wording.ts';
import type { Role } from '../../core/person.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { Turn } from '../../core/turn.ts';
import { directProfile, webProfile } from './profiles.ts';
import { usedWeb, withSources } from './sources.ts';

const requestSchema = z.object({ mode: z.enum(['agent', 'direct', 'web']), text: z.string() });
type Request = z.infer<typeof requestSchema>;

const PROFILES = { agent: undefined, direct: directProfile, web: webProfile };

/** /agent, /direct, /web and /model, and the same choice of mode made through the API. */
export function modes(webRoles: Role[]): Feature {
  /** The turns that went to the web profile. `clarified` says that their one question has been asked. */
  const webTurns = new WeakMap<Turn, { request: Request; clarified: boolean }>();

  async function handOff(request: Request, scope: Scope, clarified = false): Promise<Handled> {
    const { mode, text } = request;
    const refusal = mode === 'web' ? webRefusal(webRoles, scope) : undefined;
    if (refusal) return refusal;
    if (!clarified && needsSubject(request, scope)) {
      return scope.ask({ text: t(scope.turn.language, `modes:ask.${mode}`), choices: [], resume: request });
    }
    if (mode === 'web') webTurns.set(scope.turn, { request, clarified });
    return { handoff: true, text, profile: PROFILES[mode] };
  }

  async function finish(done: Finished, scope: Scope): Promise<Reply | undefined> {
    const { language } = scope.turn;
    const web = webTurns.get(scope.turn);
    if (done.route !== 'model' || !(web || usedWeb(done))) return undefined;
    const text = withSources(done, language);
    const searched = done.outcomes.some(({ failure }) => !failure);
    if (!web || searched || done.reply.status) return { ...done.reply, text };
    // Stored as a question, so that its answer comes back to this mode.
    if (!web.clarified && !usedWeb(done) && /[?？]\s*$/.test(text)) {
      return { ...done.reply, ...(await scope.ask({ text, choices: [], resume: web.request })) };
    }
    return { ...done.reply, text: `${text}\n\n${t(language, 'modes:not_searched')}` };
  }

  return {
    name: 'modes',
    isListed(command, scope) {
      if (command === 'web') return !webRefusal(webRoles, scope);
      const models = scope.model?.names.length ?? 0;
      return scope.turn.person.role === 'admin' && models > (command === 'model' ? 1 : 0);
    },
    commands: {
      web: ({ args }, scope) => handOff({ mode: 'web', text: args }, scope),
      direct: ({ args }, scope) => handOff({ mode: 'direct', text: args }, scope),
      agent: ({ args }, scope) => handOff({ mode: 'agent', text: args }, scope),
      model: ({ args }, scope) => chooseModel(args.trim(), scope),
    },
    receive: async ({ mode, text }, scope) =>
      mode === 'direct' || mode === 'web' ? handOff({ mode, text }, scope) : undefined,
    async answer({ question, value, text }, scope) {
      if (value) return chooseModel(value, scope);
      const request = requestSchema.safeParse(question.resume).data;
      if (!request || hasCue('no', text) || isHomeCommand(text)) return undefined;
      return handOff({ ...request, text: `${request.text}\n${text}`.trim() }, scope, true);
    },
    finish,
  };
}

/** "Look it up" is clear enough after a conversation, a quotation or a photo. */
function needsSubject({ mode, text }: Request, { turn, history }: Scope): boolean {
  const { input } = turn;
  if (input.kind === 'message' && (input.quote || input.attachments?.length)) return false;
  return !text.trim() || (mode === 'web' && isVague(text) && history().length === 0);
}
