import { z } from 'zod';
import { DAY } from '../../core/clock.ts';
import type { Entity } from '../../core/home.ts';
import type { Files } from '../../core/reply.ts';
import type { Rights } from '../../core/rights.ts';
import {
  defineTool,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolServer,
} from '../../core/tool-server.ts';
import type { Notice } from '../../core/tools.ts';
import { listOf, t } from '../../core/translate.ts';
import type { Results } from '../../db/results.ts';
import { isMeter } from '../../home/actions/values.ts';
import { inKwh } from '../../home/energy.ts';
import { isPrivate } from '../../home/policy/classes.ts';
import { spanOf } from '../../mcp/servers/home-assistant/span.ts';
import {
  type Access,
  entitiesNamed,
  entityIds,
  homeTool,
  type Visit,
} from '../../mcp/servers/home-assistant/tools/access.ts';
import { boundsOf, spanFields } from '../../mcp/servers/home-assistant/tools/history.ts';
import { calendarPeriods } from '../../mcp/servers/periods.ts';
import { plotHistory, unitOf } from './history.ts';
import type { Plotted } from './picture.ts';
import { plotStatistics } from './statistics.ts';
import { MOST_ROWS, plotTable } from './table.ts';

const MOST_ENTITIES = 6;
/** About as long as Home Assistant keeps states. */
const HISTORY_MS = 10 * DAY;
const SENT = 'The chart goes to the person with your reply. You have not seen it.';

interface Dependencies extends Access {
  rights: Pick<Rights, 'sight' | 'scope'>;
  files: Files;
  results: Results;
}

const charting = { effect: 'read', group: 'charts', deadlineSeconds: 30 } as const;
const title = z.string().max(120).describe("Short, in the person's language");

export function chartsServer(deps: Dependencies): ToolServer {
  return { name: 'charts', groups: { charts: 'draw charts' }, tools: [homeChart(deps), dataChart(deps)] };
}

function homeChart(deps: Dependencies): Tool {
  return homeTool(deps, {
    ...charting,
    name: 'draw_chart',
    description: 'Send a chart of readings, meters or on/off states over time. Returns the key figures.',
    input: z.object({
      entity_id: entityIds.optional().describe('Without it, the energy meters'),
      ...spanFields('7d'),
      period: z.enum(calendarPeriods).optional().describe('One total or mean for each'),
      compare: z.boolean().default(false).describe('With the same stretch just before'),
      title: title.optional(),
    }),
    async run(request, visit) {
      const { language, home } = visit;
      const entities = request.entity_id
        ? entitiesNamed(visit, request.entity_id, MOST_ENTITIES)
        : largestMeters(visit);
      const span = spanOf(request, visit.now, home.timeZone);
      const wantsSums =
        request.period || request.compare || entities.some(isMeter) || span.start < visit.now - HISTORY_MS;
      const hasSums = entities.every(({ attributes }) => attributes.state_class);
      if (!hasSums && span.end - span.start > 3 * HISTORY_MS)
        throw new ToolError('bad_input', 'These have no long-term statistics. Ask for 30 days or fewer.');
      const plotted =
        wantsSums && hasSums
          ? await plotStatistics(visit, entities, span, request)
          : await plotHistory(visit, entities, span);

      const [drawn, missing] = [true, false].map((has) =>
        entities
          .map(({ name }) => name)
          .filter((name) => plotted.figures.some((row) => row.name === name) === has),
      ) as [string[], string[]];
      const names = { names: listOf(language, missing) };
      const data = {
        ...boundsOf(visit, span),
        entities: plotted.figures,
        nothing_recorded: missing.length > 0 ? missing : undefined,
      };
      const marks = { private: entities.some(isPrivate) };
      if (drawn.length === 0) return { data, ...marks, notice: { text: t(language, 'charts:empty', names) } };
      const notice = await send(deps, request.title ?? listOf(language, drawn), plotted, visit);
      if (missing.length > 0) notice.text += `\n${t(language, 'charts:left_out', names)}`;
      const previous =
        request.compare && (hasSums ? boundsOf(visit, span.previous) : 'These cannot be compared.');
      return { data: { ...data, previous: previous || undefined, note: SENT }, ...marks, notice };
    },
  });
}

/** Those that have counted the most, which puts the whole home's first. */
export function largestMeters({ home, sight }: Pick<Visit, 'home' | 'sight'>): Entity[] {
  const all = [...home.entities.values()].filter(
    (one) => one.deviceClass === 'energy' && isMeter(one) && sight(one),
  );
  if (all.length === 0) throw new ToolError('bad_input', 'This home has no energy meter. Give an entity_id.');
  const counted = (meter: Entity): number => inKwh(Number(meter.state) || 0, unitOf(meter));
  return all.sort((a, b) => counted(b) - counted(a)).slice(0, MOST_ENTITIES);
}

function dataChart(deps: Dependencies): Tool {
  const cell = z.union([z.string(), z.number(), z.null()]);
  return defineTool({
    ...charting,
    name: 'draw_data',
    description: 'Send a chart of a long result by its handle, or of rows that a tool or Python gave you.',
    input: z.object({
      title,
      kind: z.enum(['bar', 'line']).default('bar'),
      unit: z.string().max(30).optional(),
      handle: z.string().optional(),
      path: z.string().optional().describe('Dotted. Default: the main list'),
      rows: z.array(z.array(cell)).max(MOST_ROWS).optional().describe('[label, number, …]'),
      columns: z
        .array(z.string().max(60))
        .optional()
        .describe('The label, then each number: names, or keys to pick'),
    }),
    async run({ handle, rows, ...request }, context) {
      const reader = { owner: context.person.id, scope: deps.rights.scope(context.person) };
      const source = handle ? await deps.results.read(handle, reader) : rows && { data: rows };
      if (!source)
        throw new ToolError(
          'bad_input',
          handle ? `No result has the handle "${handle}".` : 'Give a handle or rows.',
        );
      const plotted = plotTable(source.data, request);
      const notice = await send(deps, request.title, plotted, context);
      // A stored result's marks go with what is made of it.
      return { ...source, data: { series: plotted.figures, note: SENT }, notice };
    },
  });
}

async function send(
  { files, home }: Dependencies,
  title: string,
  plotted: Plotted,
  { person, language }: ToolContext,
): Promise<Notice> {
  const { panels, subtitle } = plotted;
  const { draw } = await import('./draw.ts');
  const png = await draw({ title, subtitle, panels, language, zone: home.timeZone });
  const file = await files.save(person.id, { kind: 'image', name: 'chart.png', mimeType: 'image/png' }, png);
  const text = t(language, subtitle ? 'charts:caption' : 'charts:plain_caption', {
    title,
    subtitle: subtitle ?? '',
  });
  return { text, files: [file] };
}
