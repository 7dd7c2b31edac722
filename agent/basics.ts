import type { Reply } from '../core/reply.ts';
import { hasMessage, t } from '../core/translate.ts';
import type { Turn } from '../core/turn.ts';
import type { Feature, Scope } from './feature.ts';
import { paragraphs } from './reply/lists.ts';

/** A guest may have none of the things that the usual examples name. */
export function examplesFor({ language, person }: Turn): string {
  return t(language, person.role === 'guest' ? 'basics:guest_examples' : 'basics:examples');
}

/** /start, /help and /new. /help lists those commands of `others` that are of use to the writer. */
export function basics(others: Feature[]): Feature {
  const help = async (_input: unknown, scope: Scope): Promise<Reply> => {
    const { language } = scope.turn;
    const commands = [feature, ...others].flatMap(({ name, commands = {}, isListed }) =>
      Object.keys(commands)
        .filter((command) => isListed?.(command, scope) ?? true)
        .map((command) => ({ command, key: `${name}:help.${command}` })),
    );
    const lines = [...commands, { command: 'stop', key: 'basics:help.stop' }]
      .filter(({ key }) => hasMessage(language, key))
      .map(({ command, key }) => `/${command} – ${t(language, key)}`);
    return { text: `${examplesFor(scope.turn)}\n\n${lines.join('\n')}` };
  };
  const feature: Feature = {
    name: 'basics',
    isListed: (command, { model }) => command === 'new' && model !== undefined,
    commands: {
      help,
      start: async (_input, { turn }) => ({
        text: paragraphs(
          t(turn.language, 'basics:welcome'),
          examplesFor(turn),
          t(turn.language, 'basics:more'),
        ),
      }),
      new: async (_input, scope) => {
        scope.startAfresh();
        return { text: t(scope.turn.language, 'basics:fresh') };
      },
    },
  };
  return feature;
}
