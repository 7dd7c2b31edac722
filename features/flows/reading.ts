import { hasCue } from '../../agent/cues.ts';
import { choiceIn } from '../../agent/questions/choices.ts';
import { isRetracted } from '../../language/afterthoughts.ts';
import { nameOpening, trimmed } from '../../language/free-names.ts';
import { numberIn } from '../../language/numbers.ts';
import { momentIn } from '../../language/time/moments.ts';
import type { Field, Flow } from './definition/flow.ts';
import type { Setting } from './definition/templates.ts';
import { bare, beforeTimedRequest, isAside, isRequest, spelledOut, withoutOpening } from './phrases.ts';
import { type Form, stageOf } from './run.ts';

/** The words given for each field, not yet checked. */
export type Said = Record<string, string>;

interface Reading {
  said: Said;
  /** What no field accounts for, as it was written. */
  rest: string;
}

export interface Entry extends Reading {
  flow: Flow;
}

/** The flow that a message asks for, with whatever it already answers. */
export function entryIn(message: string, flows: Flow[], setting: Setting): Entry | undefined {
  const [text, later] = beforeTimedRequest(message);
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
        const { said, rest: left } = withNamesEnded(
          flow,
          text,
          byPatterns(flow, cut({ ...start, rest: wish }, match)),
        );
        const rest = trimmed(left + later);
        // Figures alone, as in "120/80", are a wish only when nothing else stands beside them.
        const isWordless = !/\p{L}/u.test(match[0]);
        const isBegun = flow.fields.some(({ name, optional }) => !optional && said[name] !== undefined);
        const isOtherwise = isRequest(rest) && (!isBegun || hasCue('question', rest));
        return isOtherwise || (rest && isWordless) ? [] : [{ flow, ...asFirstAnswer(flow, { said, rest }) }];
      }),
    );
  });
  return entries.sort((a, b) => a.rest.length - b.rest.length)[0];
}

/** What a pattern took beyond a name goes back to the rest. A name does not run on across a time that was cut out. */
function withNamesEnded({ fields }: Flow, text: string, reading: Reading): Reading {
  return fields.reduce(({ said, rest }, field) => {
    const { [field.name]: taken, ...others } = said;
    if (field.type !== 'text' || !field.is_name || !taken) return { said, rest };
    const words = taken.split(' ');
    const last = words.findLastIndex((_, at) => text.includes(words.slice(0, at + 1).join(' ')));
    const { name, rest: beyond } = nameOpening(words.slice(0, last + 1).join(' '));
    const left = trimmed([beyond, ...words.slice(last + 1), rest].join(' '));
    return { said: name ? { ...others, [field.name]: name } : others, rest: bare(left) && left };
  }, reading);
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

  if (open?.type !== 'text' && beforeTimedRequest(text)[1]) return undefined;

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
  if (open.type === 'text')
    return { ...said, [open.name]: found ? bare(rest) : text.replace(/[.。!]+$/, '') };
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

/** No field is read twice: a second figure is left over. */
function readOnce(flow: Flow, start: Reading): Reading {
  return flow.reads.reduce((reading, pattern) => {
    const match = pattern.exec(reading.rest);
    const repeats = Object.entries(match?.groups ?? {}).some(([name, value]) => value && reading.said[name]);
    return match && !repeats ? cut(reading, match) : reading;
  }, start);
}

/** "130/85, no, 130/80": the later figures stand, if they are all that follows. */
function corrected(flow: Flow, first: Reading): Reading {
  if (!isRetracted(`…, ${first.rest.replace(/\d.*/s, '').trim()}`)) return first;
  const { said, rest } = readOnce(flow, { said: {}, rest: first.rest });
  return bare(rest) ? first : { said: { ...first.said, ...said }, rest };
}

function byPatterns(flow: Flow, start: Reading): Reading {
  const { said, rest } = corrected(flow, readOnce(flow, start));
  const words = Object.keys(said).length > 0 ? flow.fields.reduce(withoutUnit, rest) : rest;
  return { said, rest: bare(words) && trimmed(words) };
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
