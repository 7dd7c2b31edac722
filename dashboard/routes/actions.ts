import { Readable } from 'node:stream';
import { stringify } from 'csv-stringify/sync';
import { plainText } from '../../core/markdown.ts';
import type { ReceiptStatus } from '../../core/receipt.ts';
import { type ActionFilter, type ActionRow, listActions } from '../../db/action-record.ts';
import type { Sql } from '../../db/database.ts';
import { wordReceipts } from '../../home/actions/receipt-text.ts';
import { describeSteps, wordState } from '../../home/actions/step-text.ts';
import type { DashboardContext } from '../context.ts';
import type { RecordedAction } from '../contract/index.ts';
import { type Handlers, saveAs } from '../handlers.ts';
import { pageOf, readCursor } from './cursor.ts';

const BATCH = 500;
const WORKED: ReceiptStatus[] = ['done', 'already', 'moving'];

function devicesOf({ steps, outcome }: ActionRow, language: string): RecordedAction['devices'] {
  const status: ReceiptStatus =
    outcome?.failure && outcome.failure.kind !== 'outcome_unknown' ? 'failed' : 'unknown';
  const receipts = outcome?.receipts?.length
    ? outcome.receipts
    : steps.map((step) => ({ ...step, name: step.entityId, status, before: null, after: null }));
  return receipts.map(({ entityId, name, service, status, before, after }) => ({
    entityId,
    name,
    service,
    status,
    before: before?.state ?? null,
    after: after?.state ?? null,
    change:
      before && after && before.state !== after.state
        ? [before, after].map(({ state }) => plainText(wordState(language, state))).join(' → ')
        : null,
  }));
}

function statusOf({ outcome }: ActionRow, devices: RecordedAction['devices']): RecordedAction['status'] {
  const worked = devices.filter(({ status }) => WORKED.includes(status)).length;
  if (worked > 0) return worked === devices.length ? 'done' : 'partly';
  if (
    !outcome ||
    outcome.failure?.kind === 'outcome_unknown' ||
    devices.some(({ status }) => status === 'unknown')
  )
    return 'unknown';
  return outcome.failure || devices.length > 0 ? 'failed' : 'done';
}

/** Never a private notice, which for an invite holds a live code. */
function textOf({ tool, steps, outcome, approvedBy }: ActionRow, language: string): string {
  if (outcome?.receipts?.length) return plainText(wordReceipts(language, outcome.receipts));
  if (steps.length > 0) return steps.map(({ service, entityId }) => `${service} ${entityId}`).join(', ');
  const { notice } = outcome ?? {};
  if (notice?.text && !notice.private && !outcome?.private) return plainText(notice.text).slice(0, 300);
  if (outcome?.summary && (approvedBy || !outcome.private)) return plainText(outcome.summary).slice(0, 300);
  const args = Object.entries(outcome?.call.args ?? {}).map(
    ([name, value]) => `${name}: ${JSON.stringify(value)}`,
  );
  return `${tool} ${args.join(', ')}`.trim().slice(0, 300);
}

export function actionOf(row: ActionRow, language: string): RecordedAction {
  const { steps: _steps, outcome: _outcome, denial, ...shown } = row;
  if (denial)
    return { ...shown, deniedBy: denial.by, devices: [], status: 'denied', text: plainText(denial.text) };
  const devices = devicesOf(row, language);
  return { ...shown, deniedBy: null, devices, status: statusOf(row, devices), text: textOf(row, language) };
}

type Line = RecordedAction & { device?: RecordedAction['devices'][number] };

const COLUMNS: Record<string, (line: Line) => string | null | undefined> = {
  time: ({ at }) => new Date(at).toISOString(),
  person: ({ personName }) => personName,
  approved_by: ({ approvedBy }) => approvedBy,
  tool: ({ tool }) => tool,
  entity: ({ device }) => device?.entityId,
  device: ({ device }) => device?.name,
  service: ({ device }) => device?.service,
  status: ({ device, status }) => device?.status ?? status,
  before: ({ device }) => device?.before,
  after: ({ device }) => device?.after,
  undone: ({ undone }) => (undone ? 'yes' : 'no'),
  text: ({ text }) => text,
  turn: ({ turnId }) => turnId,
};

function linesOf(action: RecordedAction): unknown[][] {
  const lines =
    action.devices.length > 0 ? action.devices.map((device) => ({ ...action, device })) : [action];
  return lines.map((line) => Object.values(COLUMNS).map((cell) => cell(line)));
}

async function* csvOf(sql: Sql, filter: ActionFilter, language: string): AsyncGenerator<string> {
  // Excel reads UTF-8 only after a byte-order mark.
  yield `\uFEFF${Object.keys(COLUMNS).join()}\r\n`;
  for (let rows: ActionRow[] | undefined; !rows || rows.length === BATCH; ) {
    rows = await listActions(sql, { ...filter, withDenials: true, before: rows?.at(-1) }, BATCH);
    const lines = rows.flatMap((row) => linesOf(actionOf(row, language)));
    // Quotes keep a spreadsheet that splits at semicolons from finding a formula inside a cell.
    yield stringify(lines, { escape_formulas: true, quoted: true, record_delimiter: 'windows' });
  }
}

export function actionHandlers({
  storage: { db },
  workspace,
}: DashboardContext): Handlers<'listActions' | 'exportActions'> {
  /** What was asked for is told in the reader's language, and not the asker's. */
  async function reworded(row: ActionRow, language: string): Promise<ActionRow> {
    if (!row.denial || row.steps.length === 0) return row;
    const text = describeSteps(language, row.steps, (await workspace()).home);
    return { ...row, denial: { ...row.denial, text } };
  }

  return {
    async listActions({ query: { cursor, limit, ...filter }, language }) {
      const key = readCursor(cursor);
      const before = key && { at: key[0], turnId: key[1], callId: key[2] ?? '' };
      const found = await listActions(db, { ...filter, withDenials: true, before }, limit + 1);
      const { rows, next } = pageOf(found, limit, ({ at, turnId, callId }) => [at, turnId, callId]);
      const shown = await Promise.all(rows.map((row) => reworded(row, language)));
      return { actions: shown.map((row) => actionOf(row, language)), next };
    },
    async exportActions({ query, language, reply }) {
      saveAs(reply.type('text/csv; charset=utf-8'), 'hearth-actions.csv');
      return Readable.from(csvOf(db, query, language));
    },
  };
}
