import { z } from 'zod';
import { DEFAULT_LANGUAGE, messageLanguages } from '../core/language.ts';
import { plainText } from '../core/markdown.ts';
import { messagesOf, t } from '../core/translate.ts';
import type { BotApi } from './api.ts';

const withHelp = z.object({ help: z.record(z.string(), z.unknown()) });

/** The key of each `<file>:help.<command>` message, by command. */
function helpKeys(): Map<string, string> {
  const keys = Object.entries(messagesOf(DEFAULT_LANGUAGE)).flatMap(([file, messages]) =>
    Object.entries(withHelp.safeParse(messages).data?.help ?? {})
      .filter(([command, text]) => /^[a-z0-9_]{1,32}$/.test(command) && typeof text === 'string')
      .map(([command]): [string, string] => [command, `${file}:help.${command}`]),
  );
  return new Map(keys.sort(([a], [b]) => a.localeCompare(b)));
}

/** Fills the menu that Telegram shows when someone types a slash. */
export async function registerMenu(api: BotApi, signal: AbortSignal): Promise<void> {
  const keys = [...helpKeys()];
  for (const language of messageLanguages) {
    const commands = keys.map(([command, key]) => ({
      command,
      description: plainText(t(language, key)).slice(0, 256),
    }));
    const language_code = language === DEFAULT_LANGUAGE ? undefined : language;
    await api.call('setMyCommands', { commands, language_code }, { signal });
  }
}
