import { DateTime } from 'luxon';
import { z } from 'zod';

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
