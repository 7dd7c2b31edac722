import { DateTime } from 'luxon';
import { z } from 'zod';
import type { Clock } from '../../../core/clock.ts';
import type { Home } from '../../../core/home.ts';
import { derivedId } from '../../../core/ids.ts';
import type { Files } from '../../../core/reply.ts';
import {
  defineTool,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
  type ToolServer,
} from '../../../core/tool-server.ts';
import { label, t } from '../../../core/translate.ts';
import type { LogRecord, Records } from '../../../db/records.ts';
import type { Flow, Values } from '../definition/flow.ts';
import { HOME_TIME, type Setting, sentence, wordsIn, wordTime } from '../definition/templates.ts';
import { csvOf } from './csv.ts';
import { fillFormTool } from './fill-form.ts';

const LISTED = 14;

interface Dependencies {
  flows: Flow[];
  records: Records;
  files: Files;
  home: Pick<Home, 'timeZone'>;
  clock: Clock;
}

export function recordsServer(deps: Dependencies): ToolServer {
  const names = deps.flows.slice(0, 6).map(({ name }) => name);
  return {
    name: 'records',
    groups: { flows: `forms and logs: ${names.join(', ')}` },
    tools: [fillFormTool(deps.flows), saveTool(deps), moveTool(deps), getTool(deps), deleteTool(deps)],
  };
}

function logNamed({ flows }: Dependencies, name: string): Flow {
  const logs = flows.filter(({ log }) => log);
  const flow = logs.find((each) => each.name === name);
  if (!flow)
    throw new ToolError('bad_input', `log must be one of: ${logs.map((each) => each.name).join(', ')}`);
  return flow;
}

function settingOf({ home, clock }: Dependencies, { language }: ToolContext): Setting {
  return { language, zone: home.timeZone, now: clock.now() };
}

function worded(flow: Flow, { at, fields }: Omit<LogRecord, 'id'>, setting: Setting): Values {
  return { time: wordTime(+at, setting), line: sentence(flow.log?.line ?? '', flow, fields, setting) };
}

/** For flows alone, so that nothing is logged without their checks. */
function saveTool(deps: Dependencies): Tool {
  const input = z.object({
    log: z.string(),
    at: z.string().optional(),
    fields: z.record(z.string(), z.union([z.number(), z.string().max(1000)]).optional()),
  });
  const draft = (args: z.infer<typeof input>, context: ToolContext): [LogRecord, Values] => {
    const setting = settingOf(deps, context);
    const at = args.at ? +DateTime.fromFormat(args.at, HOME_TIME, { zone: setting.zone }) : setting.now;
    if (Number.isNaN(at)) throw new ToolError('bad_input', 'at must be YYYY-MM-DD HH:mm');
    const fields = Object.fromEntries(
      Object.entries(args.fields).filter(([, value]) => value !== undefined),
    ) as Values;
    const record = { id: derivedId(context.turnId, context.callId), at: new Date(at), fields };
    return [record, worded(logNamed(deps, args.log), record, setting)];
  };
  return defineTool({
    name: 'save_record',
    description: "Add an entry to the person's own log.",
    input,
    effect: 'write',
    private: true,
    summarise: (args, context) => t(context.language, 'flows:save', draft(args, context)[1]),
    async run(args, context) {
      const { person, language } = context;
      const [record, words] = draft(args, context);
      await deps.records.add(person.id, args.log, record);
      return entryResult(record.id, t(language, 'flows:saved', words), language);
    },
  });
}

/** For flows alone: corrects when an entry was taken. */
function moveTool(deps: Dependencies): Tool {
  return defineTool({
    name: 'move_record',
    description: "Correct the time of an entry in the person's own log.",
    input: z.object({ id: z.string(), at: z.number() }),
    effect: 'write',
    private: true,
    summarise: ({ at }, context) =>
      t(context.language, 'flows:move', { time: wordTime(at, settingOf(deps, context)) }),
    async run({ id, at }, context) {
      const { person, language } = context;
      const record = await deps.records.move(person.id, id, new Date(at));
      if (!record)
        throw new ToolError('fatal', 'There is no such entry.', t(language, 'flows:already_deleted'));
      const words = worded(logNamed(deps, record.log), record, settingOf(deps, context));
      return entryResult(id, t(language, 'flows:moved', words), language);
    },
  });
}

function entryResult(id: string, text: string, language: string): ToolResult {
  const buttons = [[{ label: label(language, 'flows:button.delete'), data: `record_delete:${id}` }]];
  return { data: { id }, notice: { text, buttons } };
}

function getTool(deps: Dependencies): Tool {
  return defineTool({
    name: 'get_records',
    description: 'Show the person their own log, or send it as CSV. Report figures; never diagnose.',
    input: z.object({ log: z.string(), csv: z.boolean().default(false) }),
    effect: 'read',
    group: 'flows',
    private: true,
    async run({ log, csv }, context) {
      const [flow, setting] = [logNamed(deps, log), settingOf(deps, context)];
      const { person, language } = context;
      const title = wordsIn(language, flow.title);
      const records = await deps.records.latest(person.id, log, csv ? undefined : LISTED);
      if (records.length === 0)
        return { data: { total: 0 }, notice: { text: t(language, 'flows:empty', { title }) } };
      if (!csv) return listing(flow, records, setting);
      const file = await deps.files.save(
        person.id,
        { kind: 'document', name: `${log}.csv`, mimeType: 'text/csv' },
        csvOf(flow, records.toReversed(), setting.zone),
      );
      const text = t(language, 'flows:exported', { title, count: records.length });
      return { data: { sent: records.length }, notice: { text, files: [file] } };
    },
  });
}

function listing(flow: Flow, records: (LogRecord & { total: number })[], setting: Setting): ToolResult {
  const { language, zone } = setting;
  const [total, shown, title] = [records[0]?.total ?? 0, records.length, wordsIn(language, flow.title)];
  const heading =
    total > shown
      ? t(language, 'flows:list_some', { title, shown, total })
      : t(language, 'flows:list', { title, count: total });
  const lines = records.map((record) => `- ${t(language, 'flows:entry', worded(flow, record, setting))}`);
  const button = {
    label: label(language, 'flows:button.export'),
    data: `record_export:${derivedId(flow.name)}`,
  };
  const entries = records.map(({ id, at, fields }) => ({
    ...fields,
    id,
    at: DateTime.fromJSDate(at, { zone }).toFormat(HOME_TIME),
  }));
  return {
    data: { total, shown_to_person: entries },
    notice: { text: [heading, ...lines].join('\n'), buttons: [[button]] },
  };
}

/** Empty if it is gone. */
async function wordEntry(deps: Dependencies, id: string, context: ToolContext): Promise<string> {
  for (const flow of deps.flows.filter(({ log }) => log)) {
    const record = (await deps.records.latest(context.person.id, flow.name)).find((each) => each.id === id);
    if (record) return t(context.language, 'flows:entry', worded(flow, record, settingOf(deps, context)));
  }
  return '';
}

/** It cannot be undone, and a model only guesses which entry was meant, so the entry is shown first. */
function deleteTool(deps: Dependencies): Tool {
  return defineTool({
    name: 'delete_record',
    description: "Delete one entry of the person's own log.",
    input: z.object({ id: z.string().max(64) }),
    effect: 'write',
    group: 'flows',
    private: true,
    confirm: true,
    summarise: async ({ id }, context) =>
      `${t(context.language, 'flows:delete')}\n${await wordEntry(deps, id, context)}`.trim(),
    async run({ id }, { person, language }) {
      const deleted = await deps.records.remove(person.id, id);
      return {
        data: { deleted },
        notice: { text: t(language, deleted ? 'flows:deleted' : 'flows:already_deleted') },
      };
    },
  });
}
