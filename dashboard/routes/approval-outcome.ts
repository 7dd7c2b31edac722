import { plainText } from '../../core/markdown.ts';
import type { Approval } from '../../core/question.ts';
import { t } from '../../core/translate.ts';
import { listActions } from '../../db/action-record.ts';
import type { Sql } from '../../db/database.ts';
import { TurnSearch } from '../../db/turn-search.ts';
import type { Decided, RecordedAction } from '../contract/index.ts';
import { actionOf } from './actions.ts';

const MAX_ACTIONS = 200;

/** A write that was approved but is not in the record was never sent. */
function statusOf(actions: RecordedAction[], writes: number): Decided['status'] {
  const statuses = new Set(actions.map(({ status }) => status));
  if (actions.length < writes) statuses.add('failed');
  if (statuses.has('partly') || (statuses.has('done') && statuses.size > 1)) return 'partly';
  if (statuses.has('unknown')) return 'unknown';
  return statuses.has('failed') ? 'failed' : 'done';
}

/** What came of a yes, by the record of the turn that carried it out. */
export async function outcomeOf(
  sql: Sql,
  approval: Approval,
  turnId: string,
  language: string,
): Promise<Decided> {
  const turn = await new TurnSearch(sql).find(turnId);
  if (!turn) return { turnId, status: 'failed', text: plainText(t(language, 'dashboard:stopped')) };
  const rows = (await listActions(sql, { turn: turnId }, MAX_ACTIONS)).reverse();
  const actions = rows.map((row) => actionOf(row, language));
  const writes = approval.calls.filter(({ effect }) => effect === 'write').length;
  const status = writes === 0 && turn.status === 'failed' ? 'failed' : statusOf(actions, writes);

  // The reply is in the asker's language. Receipts can be worded again in the reader's.
  const receiptsTellAll =
    writes > 0 && rows.length >= writes && rows.every(({ outcome }) => outcome?.receipts?.length);
  const reworded = turn.language !== language && receiptsTellAll;
  return {
    turnId,
    status,
    text: reworded ? actions.map(({ text }) => text).join('\n') : plainText(turn.replyText),
  };
}
