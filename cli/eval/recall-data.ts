import { readFileSync } from 'node:fs';
import { DateTime } from 'luxon';
import { z } from 'zod';
import { messageOf, SetupError } from '../../core/errors.ts';
import { decodeText } from '../../core/text-file.ts';

/** As in "1:56 pm on 8 May, 2023", or ISO 8601. */
const time = z.string().transform((text, context) => {
  const options = { zone: 'utc', locale: 'en' };
  const readings = [
    DateTime.fromFormat(text, "h:mm a 'on' d MMMM, yyyy", options),
    DateTime.fromISO(text, options),
  ];
  const reading = readings.find(({ isValid }) => isValid);
  if (!reading) context.addIssue('use a time such as "1:56 pm on 8 May, 2023" or 2023-05-08T13:56');
  return reading?.toMillis() ?? z.NEVER;
});

export const messageRow = z.object({
  id: z.string(),
  conversation: z.string(),
  time,
  speaker: z.string(),
  text: z.string(),
  image_caption: z.string().nullish(),
});

export const documentRow = z.object({
  id: z.string(),
  dataset: z.string(),
  title: z.string(),
  text: z.string(),
});

const asked = { question: z.string(), supporting_ids: z.array(z.string()).min(1) };
export const messageQuestion = z.object({ ...asked, conversation: z.string() });
export const documentQuestion = z.object({ ...asked, dataset: z.string() });

/** Reads JSON Lines. An error names the file, the line and the cause. */
export function readRows<Row>(path: string, schema: z.ZodType<Row>): Row[] {
  const fail = (where: string, cause: string): never => {
    throw new SetupError(`${path}${where}: ${cause}`);
  };
  const attempt = <T>(where: string, work: () => T): T => {
    try {
      return work();
    } catch (error) {
      return fail(where, messageOf(error));
    }
  };
  const lines = attempt('', () => decodeText(readFileSync(path))).split('\n');
  const rows = lines.flatMap((line, at) => {
    if (!line.trim()) return [];
    const where = `, line ${at + 1}`;
    const result = schema.safeParse(attempt(where, () => JSON.parse(line)));
    if (result.success) return [result.data];
    const [issue] = result.error.issues;
    return fail(where, `${issue?.path.join('.')}: ${issue?.message}`);
  });
  return rows.length > 0 ? rows : fail('', 'the file is empty');
}
