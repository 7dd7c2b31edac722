import { SECOND } from '../../core/clock.ts';
import type { Base } from '../../features/host.ts';
import { checkFiles } from '../doctor/files.ts';
import type { Finding } from '../doctor/finding.ts';
import { checkHome } from '../doctor/home.ts';
import { checkMcpServers } from '../doctor/mcp.ts';
import { checkModel } from '../doctor/models.ts';
import { checkEmbeddings, checkTranscription, checkWebSearch } from '../doctor/services.ts';
import { checkSettings } from '../doctor/settings.ts';
import { checkDatabase, checkRedis } from '../doctor/storage.ts';
import { checkTelegram } from '../doctor/telegram.ts';
import { loadConfig } from '../environment.ts';
import { withLifetime } from '../lifetime.ts';

const LONGEST_DETAIL = 400;

export async function doctor(): Promise<void> {
  const findings = await withLifetime({ ...loadConfig(), HEARTH_LOG_LEVEL: 'silent' }, async (base) => {
    const found: Finding[] = [];
    for await (const finding of examine(base)) {
      found.push(finding);
      console.log(show(finding, base));
    }
    return found;
  });
  const count = (wanted: Finding['state']): number => findings.filter(({ state }) => state === wanted).length;
  console.log(`\n${counted(count('fail'), 'fault')}, ${counted(count('warn'), 'warning')}.`);
  if (count('fail') > 0) process.exitCode = 1;
  // A server that never answered may still hold a connection open.
  setTimeout(() => process.exit(), 3 * SECOND).unref();
}

async function* examine(base: Base): AsyncGenerator<Finding> {
  yield* checkSettings(base.config);
  yield* checkFiles(base);
  // Alone, because opening the embedded database would use up the other checks' time.
  const { findings, running, waysIn } = await checkDatabase(base);
  yield* findings;
  const connections = [checkRedis(base), checkTelegram(base, running), checkHome(base, waysIn)];
  for (const check of [...connections, checkWebSearch(base), checkMcpServers(base)]) yield* await check;
  // In turn, because a local server may hold only one model at a time.
  for (const job of ['OPENAI', 'FALLBACK', 'VISION'] as const) yield* await checkModel(base, job);
  yield* await checkTranscription(base);
  yield* await checkEmbeddings(base);
}

function show({ part, state, detail, fix }: Finding, { secrets }: Base): string {
  // Servers' own words end up here, and may hold a key, a whole page or terminal escapes.
  const safe = (text: string): string =>
    secrets
      .redact(text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .slice(0, LONGEST_DETAIL);
  const line = `${part.padEnd(12)}${state.padEnd(6)}${safe(detail)}`;
  return fix ? `${line}\n${''.padEnd(18)}Fix: ${safe(fix)}` : line;
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
