import { choiceIn } from '../../agent/questions/choices.ts';
import { numberIn } from '../../language/numbers.ts';
import { momentIn } from '../../language/time/moments.ts';
import type { Field, Flow } from './definition/flow.ts';
import type { Setting } from './definition/templates.ts';
import { bare, isAside, spelledOut, withoutOpening } from './phrases.ts';
import { type Form, stageOf } from './run.ts';

/** The words given for each field, not yet checked. */
export type Said = Record<string, string>;

interface Reading {
  said: Said;
  /** What no field accounts for. */
  rest: string;
}

export interface Entry extends Reading {
  flow: Flow;
}

/** The flow that a message asks for, with whatever it already answers. */
export function entryIn(text: string, flows: Flow[], setting: Setting): Entry | undefined {
  const moment = momentIn(text, setting);
  const entries = flows.flatMap((flow): Entry[] => {
    const time = moment && flow.fields.find(({ type }) => type === 'time');
    const start: Reading = time
      ? { said: { [time.name]: text }, rest: moment.rest }
      : { said: {}, rest: text };
    return [start.rest, withoutOpening(start.rest)].flatMap((wish) =>
      flow.when.flatMap((pattern) => {
        const match = pattern.exec(wish);
        if (match?.index !== 0) return [];
        const { said, rest } = byPatterns(flow, cut({ ...start, rest: wish }, match));
        // Figures alone, as in "120/80", are a wish only when nothing else stands beside them.
        const isWordless = !/\p{L}/u.test(match[0]);
        return rest && (isWordless || isAside(rest))
          ? []
          : [{ flow, ...asFirstAnswer(flow, { said, rest }) }];
      }),
    );
  });
  return entries.sort((a, b) => a.rest.length - b.rest.length)[0];
}

function asFirstAnswer({ fields }: Flow, { said, rest }: Reading): Reading {
  const open = fields.find(({ name, optional }) => !optional && said[name] === undefined);
  const fits = open?.type === 'number' && numberFor(open, rest) !== undefined;
  return fits ? { said: { ...said, [open.name]: rest }, rest: '' } : { said, rest };
}

/** Undefined unless every word of the message answers something. */
export function answerIn(
  text: string,
  form: Form,
  isForTheHome: (text: string) => boolean,
): Said | undefined {
  const { flow, run } = form;
  const { field: open } = stageOf(form);
  if (open && choiceIn(bare(text), form.optionsOf(open))) return { [open.name]: bare(text) };
  if (open?.type === 'time' && run.halfTime?.lacks === 'hour' && /^\d\d?$/.test(bare(text)))
    return { [open.name]: `${bare(text)}:00` };
  if (open?.type === 'text' && (isAside(text) || isForTheHome(text))) return undefined;

  const moment = momentIn(text, form);
  const times = flow.fields.filter(({ type }) => type === 'time');
  const time =
    open?.type === 'time' ? open : (times.find(({ name }) => run.values[name] === undefined) ?? times[0]);
  const isPartOfText = open?.type === 'text' && bare(moment?.rest ?? '') !== '';
  const { said, rest } = byPatterns(
    flow,
    moment && time && !isPartOfText
      ? { said: { [time.name]: text }, rest: moment.rest }
      : { said: {}, rest: text },
  );
  const found = Object.keys(said).length > 0;
  if (!rest) return found ? said : undefined;
  if (!open || said[open.name] !== undefined)
    return open?.type === 'text' ? { [open.name]: text } : undefined;
  if (open.type === 'text') return { ...said, [open.name]: found ? rest : text.replace(/[.。!]+$/, '') };
  return open.type === 'number' && numberFor(open, rest) !== undefined
    ? { ...said, [open.name]: rest }
    : undefined;
}

function cut({ said, rest }: Reading, match: RegExpExecArray): Reading {
  const given = Object.entries(match.groups ?? {}).flatMap(([name, value]) =>
    value ? [[name, bare(value)]] : [],
  );
  return {
    said: { ...said, ...Object.fromEntries(given) },
    rest: `${rest.slice(0, match.index)} ${rest.slice(match.index + match[0].length)}`,
  };
}

function byPatterns(flow: Flow, start: Reading): Reading {
  const { said, rest } = flow.reads.reduce((reading, pattern) => {
    const match = pattern.exec(reading.rest);
    return match ? cut(reading, match) : reading;
  }, start);
  const words = Object.keys(said).length > 0 ? flow.fields.reduce(withoutUnit, rest) : rest;
  return { said, rest: bare(words) };
}

function withoutUnit(text: string, field: Field): string {
  const unit = field.type === 'number' && field.unit?.toLowerCase();
  const at = unit ? text.toLowerCase().lastIndexOf(unit) : -1;
  return unit && at >= 0 ? text.slice(0, at) + text.slice(at + unit.length) : text;
}

export function numberFor(field: Field, text: string): number | undefined {
  const figure = bare(withoutUnit(text, field));
  // "72,5" is a decimal and "1,200" is not.
  const plain = figure.replace(/^(\d+),(\d\d?)$/, '$1.$2').replace(/(?<=\d),(?=\d{3}\b)/g, '');
  return /^-?\d*\.?\d+$/.test(plain) ? Number(plain) : numberIn(spelledOut(plain));
}
