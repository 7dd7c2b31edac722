import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { z } from 'zod';
import type { Clock } from '../../../core/clock.ts';
import type { Files } from '../../../core/reply.ts';
import { defineTool, type Tool } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { PersonalData } from '../../../db/personal-data.ts';
import type { Plan } from '../../../db/plan.ts';
import type { Plans } from '../../../db/plans.ts';

export type PlanWording = (plan: Plan, language: string, now: number) => string;

/** Telegram sends files of up to 50 MB. */
const COMPRESS_ABOVE = 40 * 2 ** 20;

/** The person's plans that act on the home, which others may rely on. The end of a timed action always stays. */
async function homePlansOf(plans: Plans, personId: string): Promise<Plan[]> {
  return (await plans.list(personId))
    .map(({ plan }) => plan)
    .filter(({ conversation, ending }) => conversation.personId === personId && !ending)
    .filter(({ shared, calls }) => shared || calls.length > 0);
}

/** Only a command reaches these, so no text that the model reads can export or erase anything. */
export function privacyTools(
  data: PersonalData,
  plans: Plans,
  files: Files,
  clock: Clock,
  wordPlan: PlanWording,
): Tool[] {
  return [
    defineTool({
      name: 'export_my_data',
      effect: 'read',
      private: true,
      deadlineSeconds: 90,
      description: "Put all of the caller's data into a file.",
      input: z.object({}),
      async run(_, { person, language }) {
        const exportedAt = new Date(clock.now()).toISOString();
        const whole = { person: person.id, exportedAt, tables: await data.export(person.id) };
        const bytes = Buffer.from(JSON.stringify(whole, null, 1));
        const name = `hearth-${exportedAt.slice(0, 10)}.json`;
        const file = await (bytes.length > COMPRESS_ABOVE
          ? files.save(
              person.id,
              { kind: 'document', name: `${name}.gz`, mimeType: 'application/gzip' },
              await promisify(gzip)(bytes),
            )
          : files.save(person.id, { kind: 'document', name, mimeType: 'application/json' }, bytes));
        return {
          data: { file: file.id },
          notice: { text: t(language, 'privacy:exported'), files: [file], private: true },
        };
      },
    }),
    defineTool({
      name: 'erase_my_data',
      effect: 'write',
      confirm: true,
      private: true,
      deadlineSeconds: 90,
      description: "Erase all of the caller's data.",
      input: z.object({ withPlans: z.boolean().default(false) }),
      async summarise({ withPlans }, { person, language }) {
        const lines = (await homePlansOf(plans, person.id)).map(
          (plan) => `- ${wordPlan(plan, language, clock.now())}`,
        );
        const fate = [t(language, withPlans ? 'privacy:going' : 'privacy:staying'), lines.join('\n')];
        return [t(language, 'privacy:ask'), ...(lines.length > 0 ? fate : [])].join('\n\n');
      },
      async run({ withPlans }, { person, language }) {
        const kept = withPlans ? [] : (await homePlansOf(plans, person.id)).map(({ id }) => id);
        await data.erase(person.id, kept);
        const keys = kept.length > 0 ? ['privacy:erased', 'privacy:kept'] : ['privacy:erased'];
        const text = keys.map((key) => t(language, key)).join('\n\n');
        return { data: { erased: true }, notice: { text, private: true } };
      },
    }),
  ];
}
