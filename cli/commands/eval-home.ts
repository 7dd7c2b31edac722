import { join } from 'node:path';
import type { Config } from '../../core/config/schema.ts';
import { SetupError } from '../../core/errors.ts';
import { readHomeFile } from '../../demo/home-file.ts';
import { loadConfig } from '../environment.ts';
import { appendResult, type CaseResult, type HomeCase, readCases, readResults } from '../eval/home-cases.ts';
import {
  costTable,
  failureList,
  groupTable,
  showProgress,
  summaryTable,
  totals,
} from '../eval/home-report.ts';
import { runHome } from '../eval/home-run.ts';
import { withScratchDatabase } from './scratch.ts';

interface Options {
  json?: boolean;
  /** List every case that was not right. */
  failures?: boolean;
  byGroup?: boolean;
  /** A source's name, or the part after its last slash. */
  source?: string;
  language?: string;
  /** Each result is added to this file, and the cases already in it are not run again. */
  results?: string;
}

/** Scores commands and questions in simulated homes and a temporary database. The real ones are never opened. */
export async function evalHome(dir: string, options: Options = {}): Promise<void> {
  const cases = readCases(join(dir, 'cases.jsonl')).filter((each) => isChosen(each, options));
  if (cases.length === 0) throw new SetupError(`${join(dir, 'cases.jsonl')} has no such cases.`);
  const results = new Map(
    (options.results ? readResults(options.results) : []).map((result) => [result.id, result]),
  );
  const pending = cases.filter(({ id }) => !results.has(id));
  let done = cases.length - pending.length;
  await run(dir, pending, (result) => {
    results.set(result.id, result);
    if (options.results) appendResult(options.results, result);
    showProgress(++done, cases.length);
  });

  const scored = cases.map((expected) => ({ ...(results.get(expected.id) as CaseResult), expected }));
  const details = [options.failures && failureList(scored), options.byGroup && groupTable(scored)];
  const cost = scored.some(({ modelCalls }) => modelCalls > 0) && costTable(scored);
  const text = [...details, !options.json && summaryTable(scored), cost].filter(Boolean).join('\n\n');
  if (options.json && text) console.error(text);
  console.log(options.json ? JSON.stringify({ groups: totals(scored) }) : text);
}

function isChosen(each: HomeCase, { source, language }: Options): boolean {
  const isSource = !source || each.source === source || each.source.endsWith(`/${source}`);
  return isSource && (!language || each.language === language || each.language.startsWith(`${language}-`));
}

async function run(dir: string, cases: HomeCase[], report: (result: CaseResult) => void): Promise<void> {
  const homes = [...new Set(cases.map(({ home }) => home))].map((id) => ({
    id,
    file: readHomeFile(join(dir, 'homes', `${id}.json`)),
  }));
  if (homes.length === 0) return;
  const config = loadConfig();
  const apart: Partial<Config> = {
    // A third-party server could reach the real home.
    HEARTH_MCP_CONFIG: undefined,
    HEARTH_TOOL_CALLS_PER_MINUTE: Number.MAX_SAFE_INTEGER,
    HEARTH_DAILY_TOKENS: 0,
    HEARTH_LOG_LEVEL: config.HEARTH_LOG_LEVEL === 'info' ? 'error' : config.HEARTH_LOG_LEVEL,
  };
  await withScratchDatabase({ ...config, ...apart }, async (runtime) => {
    for (const { id, file } of homes)
      await runHome(
        runtime,
        file,
        cases.filter(({ home }) => home === id),
        report,
      );
  });
}
