import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import type { Feature, Handled, Scope } from '../../agent/feature.ts';
import { languages, readLanguageFile } from '../../core/language.ts';
import type { FileRef } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { MessageInput } from '../../core/turn.ts';
import type { Library } from '../../mcp/servers/library/library.ts';
import { attachSources } from './sources.ts';
import { catalogue, searchResults } from './views.ts';

const pattern = z.string().transform((source) => new RegExp(source, 'iu'));
const captionsFile = z.object({ share: pattern, keepPrivate: pattern, keep: pattern });
const captions = languages.map((language) => readLanguageFile(language, 'library.yaml', captionsFile));

/** Takes in documents that are sent in a chat, and answers /library. */
export function libraryFeature(library: Library): Feature {
  return {
    name: 'library',
    isListed: (_command, { turn }) => turn.person.role !== 'guest',
    commands: {
      library: ({ args }, { turn }) =>
        args.trim() ? searchResults(library, turn, args) : catalogue(library, turn, 0, turn.id),
    },
    buttons: {
      async library({ data }, scope) {
        const [, verb, document = '', key = ''] = data.split(':');
        if (verb === 'page') return catalogue(library, scope.turn, Number(document) || 0, key);
        if (verb === 'remove') return carryOut(scope, { name: 'remove_document', args: { document } });
        if (verb !== 'share' && verb !== 'unshare') return undefined;
        return carryOut(scope, { name: 'share_document', args: { document, shared: verb === 'share' } });
      },
    },
    receive: takeDocuments,
    forward: takeDocuments,
    finish: attachSources,
  };
}

async function takeDocuments({ text, attachments = [] }: MessageInput, scope: Scope): Promise<Handled> {
  const files = attachments.filter(({ kind }) => kind === 'document');
  return files.length > 0 ? receive(files, text.trim(), scope) : undefined;
}

async function receive(files: FileRef[], caption: string, scope: Scope): Promise<Handled> {
  const { conversation, language } = scope.turn;
  const says = (intent: keyof z.infer<typeof captionsFile>): boolean =>
    captions.some((one) => one[intent].test(caption));
  // A group has seen the file already.
  const shared = says('share') || (conversation.address.isGroup === true && !says('keepPrivate'));
  scope.show({ activity: t(language, 'library:reading') });
  const outcomes = await scope.act(
    files.map(({ id }) => ({ name: 'add_document', args: { file: id, shared } })),
  );

  const isQuestion = caption && !says('share') && !says('keepPrivate') && !says('keep');
  if (!isQuestion || outcomes.every(({ failure, asked }) => failure || asked)) return { text: '' };
  const names = JSON.stringify(files.map(({ name }) => name));
  return {
    handoff: true,
    text: `${caption}\n[Attached, and now in the library: ${names}]`,
    fallback: { text: '' },
  };
}
