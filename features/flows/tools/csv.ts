import { stringify } from 'csv-stringify/sync';
import { DateTime } from 'luxon';
import type { LogRecord } from '../../../db/records.ts';
import type { Flow } from '../definition/flow.ts';
import { HOME_TIME } from '../definition/templates.ts';

/** What a spreadsheet would take for a formula, also behind spaces or in full width. */
const FORMULA = /^[\s]*[=+\-@＝＋－＠]|^[\t\r]/;

/** With a byte-order mark, without which Excel misreads Chinese. */
export function csvOf(flow: Flow, records: LogRecord[], zone: string): Buffer {
  const used = new Set(records.flatMap(({ fields }) => Object.keys(fields)));
  const declared = flow.fields.map(({ name }) => name).filter((name) => used.has(name));
  const names = [...new Set([...declared, ...used])];
  const heading = (name: string): string => {
    const field = flow.fields.find((each) => each.name === name);
    return field?.type === 'number' && field.unit ? `${name} (${field.unit})` : name;
  };
  const rows = records.map(({ at, fields }) => [
    DateTime.fromJSDate(at, { zone }).toFormat(HOME_TIME, { locale: 'en' }),
    ...names.map((name) => fields[name]),
  ]);
  return Buffer.from(
    stringify([['time', ...names.map(heading)], ...rows], {
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /[;\t\r\n]/,
      cast: { string: (text) => (FORMULA.test(text) ? `'${text}` : text) },
    }),
  );
}
