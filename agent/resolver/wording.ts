import { groupBy } from '../../core/lists.ts';
import { listOf, t } from '../../core/translate.ts';
import { domainOf } from '../../home/actions/services.ts';
import type { Ontology, Thing } from '../../home/ontology/ontology.ts';
import type { Row } from '../../home/ontology/rows.ts';
import { amount, stateText } from '../../home/state-text.ts';

/** Beyond this many, names go one to a line. */
const NAMES_IN_SENTENCE = 6;
export const MAX_LINES = 100;

/** Two things of one name are told apart by their areas. Plain text. */
export function distinctNames(things: { name: string; area?: string }[]): string[] {
  const counts = new Map<string, number>();
  for (const { name } of things) counts.set(name, (counts.get(name) ?? 0) + 1);
  return things.map(({ name, area }) => (area && Number(counts.get(name)) > 1 ? `${name} (${area})` : name));
}

export function namesOf(things: Thing[], ontology: Ontology): string[] {
  return distinctNames(things.map(({ name, areaId }) => ({ name, area: ontology.areaName(areaId) })));
}

export function bullets(language: string, lines: string[]): string {
  const more = lines.length - MAX_LINES;
  const shown = [
    ...lines.slice(0, MAX_LINES),
    ...(more > 0 ? [t(language, 'resolver:more', { count: more })] : []),
  ];
  return shown.map((line) => `- ${line}`).join('\n');
}

/** "21°C", or "21°C to 24°C" for a range. */
function figureOf(language: string, { value, up_to, unit }: Row): string {
  const low = amount(language, Number(value), unit);
  return up_to === undefined
    ? low
    : t(language, 'resolver:range', { low, high: amount(language, up_to, unit) });
}

export function isNumeric(row: Row): boolean {
  return row.value !== undefined && !row.attribute;
}

/** What follows "is": "on", "21°C", "at Work". Markdown. */
export function stateOf(language: string, row: Row): string {
  if (row.value !== undefined && isNumeric(row)) {
    const reading = figureOf(language, row);
    return row.stale ? t(language, 'resolver:stale', { reading }) : reading;
  }
  return stateText(language, { domain: domainOf(row.id), deviceClass: row.device_class }, row.state);
}

/** The state, with the number that goes with it: "on, at 40% brightness". */
export function detailOf(language: string, row: Row): string {
  const state = stateOf(language, row);
  const isPlain = row.value === undefined || !row.attribute || row.state === 'off';
  if (isPlain || (row.attribute === 'position' && Number(row.value) % 100 === 0)) return state;
  return t(language, `resolver:with.${row.attribute}`, {
    state,
    reading: figureOf(language, row),
  });
}

export function lines(language: string, rows: Row[], describe = detailOf): string {
  const names = distinctNames(rows);
  return bullets(
    language,
    rows.map((row, at) =>
      t(language, 'resolver:line', { name: names[at] ?? '', state: describe(language, row) }),
    ),
  );
}

/** "A and B are on. C is off." Many rows, or numbers, go one to a line. */
export function sentences(language: string, rows: Row[], describe = stateOf): string {
  if (rows.length > NAMES_IN_SENTENCE || (rows.length > 1 && rows.some(isNumeric)))
    return lines(language, rows, describe);
  const names = distinctNames(rows);
  const key = rows.some(isNumeric) ? 'resolver:reads' : 'resolver:is';
  const described = rows.map((row, at) => ({ name: names[at] ?? '', state: describe(language, row) }));
  return groupBy(described, ({ state }) => state)
    .map((alike) => {
      const named = alike.map(({ name }) => name);
      return t(language, key, { names: listOf(language, named), state: alike[0].state, count: named.length });
    })
    .join(t(language, 'resolver:between_sentences'));
}
