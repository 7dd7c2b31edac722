import { carryOutPrivately } from '../../agent/carry-out.ts';
import type { Scope } from '../../agent/feature.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import type { Flow } from './definition/flow.ts';
import { tidy } from './phrases.ts';

const CSV = /\b(?:csv|export)\b/gi;

export function showLog(logs: string[], csv: boolean, scope: Scope): Promise<Reply> {
  return carryOutPrivately(scope, ...logs.map((log) => ({ name: 'get_records', args: { log, csv } })));
}

/** `/records [name] [csv]` */
export async function recordsCommand(args: string, flows: Flow[], scope: Scope): Promise<Reply> {
  const wanted = tidy(args.slice(0, 100).replace(CSV, ''));
  const logs = flows
    .filter(
      ({ name, log }) => log && (!wanted || name === wanted || log.called.some((each) => each.test(wanted))),
    )
    .map(({ name }) => name);
  if (logs.length === 0) return { text: t(scope.turn.language, 'flows:no_such_log') };
  return showLog(logs, args.search(CSV) >= 0, scope);
}

/** The tap on the entry's own button is the confirmation. */
export function deleteRecord(id: string, scope: Scope): Promise<Reply> {
  return carryOutPrivately(scope, { name: 'delete_record', args: { id }, approvedBy: scope.turn.person.id });
}
