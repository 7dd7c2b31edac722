import type { Config } from '../../core/config/schema.ts';
import type { Health } from '../../core/health.ts';
import { version } from '../../core/version.ts';
import { Incidents } from '../../db/incidents.ts';
import { People } from '../../db/people.ts';
import { Processes, type ProcessStatus } from '../../db/processes.ts';
import { QuestionStore } from '../../db/questions.ts';
import { Settings } from '../../db/settings.ts';
import { Statistics } from '../../db/statistics.ts';
import type { ProcessContext } from '../context.ts';
import { conflict, invalid } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { QUEUES_PATH } from '../queues.ts';
import { incidentRows } from './alerts.ts';

const BEST_FIRST: Health['state'][] = ['off', 'up', 'down'];

export function modelsOf({ OPENAI_MODEL, OPENAI_OTHER_MODELS }: Config): string[] {
  return OPENAI_MODEL ? [...new Set([OPENAI_MODEL, ...OPENAI_OTHER_MODELS])] : [];
}

export function checkModel(config: Config, model: string): void {
  const models = modelsOf(config);
  if (models.length === 0) throw conflict('no_model');
  if (!models.includes(model)) throw invalid('model', 'field.one_of', { values: models.join(', ') });
}

function worstHealth(processes: ProcessStatus[]): Map<string, Health> {
  const reports = processes.flatMap(({ health = {} }) => Object.entries(health));
  return new Map(reports.sort(([, a], [, b]) => BEST_FIRST.indexOf(a.state) - BEST_FIRST.indexOf(b.state)));
}

export function setupHandlers({
  storage,
  config,
  clock,
}: ProcessContext): Handlers<'getSetup' | 'getStatus'> {
  const { db } = storage;
  return {
    async getSetup() {
      const [processes, hasAdmin, username] = await Promise.all([
        new Processes(db).alive(),
        new People(db).hasTelegramAdmin(clock.now()),
        new Settings(db).botUsername(),
      ]);
      const health = worstHealth(processes);
      const healthOf = (part: string, role: string): Health =>
        health.get(part) ?? { state: 'off', detail: `No ${role} has reported on it.` };
      const worker = processes.find(({ takesTurns }) => takesTurns);
      return {
        version,
        storage: storage.mode,
        telegram: {
          ...healthOf('telegram', 'dispatcher'),
          variables: ['TELEGRAM_BOT_TOKEN'],
          username: username ?? null,
          hasAdmin,
        },
        home: {
          ...healthOf('home', 'worker'),
          variables: ['HA_URL', 'HA_TOKEN'],
          simulated: worker?.simulated ?? !config.HA_URL,
        },
        model: {
          ...healthOf('model', 'worker'),
          variables: ['OPENAI_BASE_URL', 'OPENAI_API_KEY', 'OPENAI_MODEL'],
        },
        models: modelsOf(config),
        seesImages: config.VISION_MODEL !== undefined,
        hasPrices: config.HEARTH_MODEL_PRICES.length > 0,
        traceDays: config.HEARTH_TRACE_DAYS,
        queuesUrl: `${QUEUES_PATH}/`,
      };
    },
    async getStatus() {
      const [processes, queues, approvals, incidents] = await Promise.all([
        new Processes(db).alive(),
        new Statistics(db).queues(),
        new QuestionStore(db).pendingApprovals(clock.now()),
        new Incidents(db).open(),
      ]);
      return {
        health: [...worstHealth(processes)]
          .map(([part, health]) => ({ part, ...health }))
          .sort((a, b) => a.part.localeCompare(b.part)),
        processes: processes.map((each) => ({
          id: each.id,
          role: each.role ?? 'terminal',
          host: each.host,
          pid: each.pid,
          takesTurns: each.takesTurns ?? false,
          running: each.running ?? 0,
          startedAt: each.startedAt.getTime(),
          seenAt: each.seenAt.getTime(),
          health: each.health ?? {},
        })),
        queues,
        timeZone: processes.find(({ timeZone }) => timeZone)?.timeZone ?? null,
        pendingApprovals: approvals.length,
        // That Home Assistant is away is told by its health.
        alarms: (await incidentRows(incidents, new People(db))).filter(
          ({ hazard, status }) => hazard !== 'blind' && status !== 'cleared' && status !== 'muted',
        ),
      };
    },
  };
}
