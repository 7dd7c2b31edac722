import { quotedBack } from '../../core/attention.ts';
import { plainText } from '../../core/markdown.ts';
import { Attention } from '../../db/attention.ts';
import type { ProcessContext } from '../context.ts';
import type { Handlers } from '../handlers.ts';

const MOST_GROUPS = 100;

export function attentionHandlers({
  storage,
}: ProcessContext): Handlers<'listAttention' | 'dismissAttention'> {
  const attention = new Attention(storage.db);
  return {
    listAttention: async ({ query }) => ({
      groups: (await attention.list(query.list === 'dismissed', MOST_GROUPS)).map(
        ({ kind, replyText, ...group }) => ({
          ...group,
          canPreview: kind === 'message',
          replyText: plainText(replyText),
          unread: quotedBack(group.inputText, plainText(replyText)),
        }),
      ),
    }),
    async dismissAttention({ body }) {
      await attention.setDismissed(body, body.dismissed);
      return { ok: true };
    },
  };
}
