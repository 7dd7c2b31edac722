import { z } from 'zod';
import { groupBy } from '../../../core/lists.ts';
import type { Receipt } from '../../../core/receipt.ts';
import { defineTool, type Tool } from '../../../core/tool-server.ts';
import { capitalised, t } from '../../../core/translate.ts';
import { type ActionRow, listActions } from '../../../db/action-record.ts';
import { wordReceipts } from '../../../home/actions/receipt-text.ts';
import { wordMoment } from '../../../language/time/wording.ts';
import type { Host } from '../../host.ts';

const MAX_ROWS = 200;
const MAX_LINES = 12;

/** Oldest first, as Markdown. `more` says that earlier ones were left off. */
export const record = z.object({ lines: z.array(z.string()), more: z.boolean() });

/** For code alone. An admin is told of everyone's changes to the home, and anyone else of their own. */
export function recordTool({ home, rights, storage, clock }: Host): Tool {
  return defineTool({
    name: 'get_actions',
    description: 'What Hearth changed in the home. With `last`, only what it did last for this person.',
    effect: 'read',
    input: z.object({ start: z.number(), end: z.number().optional(), last: z.boolean().default(false) }),
    async run({ start, end, last }, { person, language }) {
      const sight = rights.sight(person);
      const isSeen = ({ entityId }: Receipt): boolean => {
        const entity = home.entities.get(entityId);
        return !!entity && sight(entity);
      };
      const lineOf = (rows: [ActionRow, ...ActionRow[]]): string[] => {
        const [{ at, personId, personName }] = rows;
        const outcomes = rows.toReversed().flatMap(({ outcome }) => outcome ?? []);
        const receipts = outcomes.flatMap((outcome) => outcome.receipts ?? []).filter(isSeen);
        // A notice may hold a fact or a message, so only one's own latest is repeated.
        const notices = last ? outcomes.flatMap(({ notice }) => notice?.text ?? []) : [];
        const what = [wordReceipts(language, receipts), ...notices].join(' ').replace(/\s+/g, ' ').trim();
        const when = capitalised(wordMoment(at, language, clock.now(), home.timeZone));
        const key = personId === person.id ? 'own' : 'other';
        return what ? [t(language, `actions:record.${key}`, { when, what, name: personName })] : [];
      };
      const whose = person.role === 'admin' && !last ? undefined : person.id;
      const rows = await listActions(storage.db, { person: whose, from: start, to: end }, MAX_ROWS);
      const lines = groupBy(rows, ({ turnId }) => turnId).flatMap(lineOf);
      const more = !last && (lines.length > MAX_LINES || rows.length === MAX_ROWS);
      return { data: { lines: lines.slice(0, last ? 1 : MAX_LINES).reverse(), more }, private: true };
    },
  });
}
