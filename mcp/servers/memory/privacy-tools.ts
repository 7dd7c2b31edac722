import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { z } from 'zod';
import type { Clock } from '../../../core/clock.ts';
import type { Files } from '../../../core/reply.ts';
import { t } from '../../../core/translate.ts';
import type { PersonalData } from '../../../db/personal-data.ts';
import { defineTool, type Tool } from '../define.ts';

/** Telegram sends files of up to 50 MB. */
const COMPRESS_ABOVE = 40 * 2 ** 20;

/** Only a command reaches these, so no text that the model reads can export or erase anything. */
export function privacyTools(data: PersonalData, files: Files, clock: Clock): Tool[] {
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
      input: z.object({}),
      summarise: (_, { language }) => t(language, 'privacy:ask'),
      async run(_, { person, language }) {
        await data.erase(person.id);
        return { data: { erased: true }, notice: { text: t(language, 'privacy:erased'), private: true } };
      },
    }),
  ];
}
