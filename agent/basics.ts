import type { Reply } from '../core/reply.ts';
import { hasMessage, t } from '../core/translate.ts';
import type { Feature, Scope } from './feature.ts';

/** /start, /help and /new. /help lists the commands of `others` too. */
export function basics(others: Feature[]): Feature {
  const help = async (_input: unknown, { turn }: Scope): Promise<Reply> => {
    const { language } = turn;
    const commands = [feature, ...others].flatMap(({ name, commands = {} }) =>
      Object.keys(commands).map((command) => ({ command, key: `${name}:help.${command}` })),
    );
    const lines = [...commands, { command: 'stop', key: 'basics:help.stop' }]
      .filter(({ key }) => hasMessage(language, key))
      .map(({ command, key }) => `/${command} – ${t(language, key)}`);
    return { text: `${t(language, 'basics:examples')}\n\n${lines.join('\n')}` };
  };
  const feature: Feature = {
    name: 'basics',
    commands: {
      help,
      start: async (_input, { turn }) => ({
        text: ['welcome', 'examples', 'more'].map((key) => t(turn.language, `basics:${key}`)).join('\n\n'),
      }),
      new: async (_input, scope) => {
        scope.startAfresh();
        return { text: t(scope.turn.language, 'basics:fresh') };
      },
    },
  };
  return feature;
}
