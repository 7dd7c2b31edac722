import { z } from 'zod';
import { languages, readLanguageFile } from '../../core/language.ts';
import { lineage } from '../../home/ontology/classes.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import { Patterns } from '../../language/patterns.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import type { Clause } from './clauses.ts';
import { has, type Mark } from './grammar.ts';
import { type Parsed, parse } from './plan.ts';
import { MAX_CHARS, scan } from './readings.ts';
import type { Situation } from './situation.ts';
import { hasHead, hasPlace, type Target } from './targets.ts';

const rewordings = z.array(z.tuple([z.string(), z.string()]));
const speechFile = z.strictObject({
  words: z.record(z.string(), z.string()),
  rewordings,
  suggestions: rewordings,
  remarks: z.strictObject({
    before: z.string(),
    after: z.string(),
    bare: z.string(),
    forms: z.array(z.string()),
    binding: z.string(),
    retracting: z.string(),
  }),
});

type Speech = z.infer<typeof speechFile> & { patterns: Patterns };

const files: Speech[] = languages.map((language) => {
  const file = readLanguageFile(language, 'resolver/speech.yaml', speechFile);
  return { ...file, patterns: new Patterns(file.words) };
});

const OPENING_VERBS = ['unlock', 'disarm'];

/**
 * Parses a message as it was written, and then as the plainer sentences that it amounts to. Only for what is
 * to be done now: a feature that has taken a time out of the text cannot tell which half it belonged to.
 */
export function hear(said: Utterance, situation: Situation): Parsed {
  const [there, another] = situation.focus?.areas ?? [];
  const parsed = parse(said, situation, another ? undefined : there);
  if (said.text.length > MAX_CHARS || said.isConditional) return parsed;
  const plainer = [said, parsed.plain ?? []].flat().flatMap((each) => otherReadings(each, situation));
  const readings = [...parsed.readings, ...plainer];
  return { ...parsed, readings: readings.length > 0 ? readings : askedAsOrder(said, situation) };
}

/** "Turn off the kitchen light?" is no question that can be answered, so the order is offered. */
function askedAsOrder({ gist }: Utterance, situation: Situation): Clause[][] {
  const order = gist.replace(/[?？]+$/, '');
  if (order === gist) return [];
  const isOrder = (clause: Clause): boolean =>
    clause.kind === 'list' || (clause.kind === 'command' && !clause.complains);
  return parse(order, situation)
    .readings.filter((clauses) => clauses.every(isOrder))
    .map(asUnsure);
}

function otherReadings(said: Utterance, situation: Situation): Clause[][] {
  const text = fold(said.gist);
  return files.flatMap((speech) => [
    ...reworded(text, speech.rewordings, speech, said).flatMap((each) => parse(each, situation).readings),
    ...besideRemarks(text, speech, situation),
    ...reworded(text, speech.suggestions, speech, said)
      .flatMap((each) => parse(each, situation).readings)
      .map(asUnsure),
  ]);
}

function asUnsure(clauses: Clause[]): Clause[] {
  return clauses.map((clause) => ({ ...clause, unsure: true }));
}

function reworded(
  text: string,
  table: Speech['rewordings'],
  { patterns }: Speech,
  said: Utterance,
): string[] {
  // A rewording drops words, and a time must not be among them.
  if (said.times.length > 0) return [];
  return table.flatMap(([from, to]) => {
    const groups = patterns.match([from], text);
    return groups ? to.replace(/\$<(\w+)>/g, (_, name: string) => asWritten(groups[name] ?? '', said)) : [];
  });
}

/** A list item keeps its writer's own characters. */
function asWritten(part: string, { gist }: Utterance): string {
  const at = fold(gist).indexOf(part);
  return gist.slice(at, at + part.length);
}

interface Cut {
  remark: string;
  order: string;
  /** The remark comes after the order. */
  trails: boolean;
}

function cutsOf(text: string, { patterns, remarks }: Speech): Cut[] {
  const halves = (pattern: string): [string, string][] =>
    patterns
      .all(pattern, text)
      .map(({ index, 0: gap }) => [text.slice(0, index), text.slice(index + gap.length)]);
  const bare = patterns.regex(`^(?:${remarks.bare}) ?`).exec(text)?.[0];
  const cuts = [
    ...halves(remarks.before).map(([remark, order]) => ({ remark, order, trails: false })),
    ...halves(remarks.after).map(([order, remark]) => ({ remark, order, trails: true })),
  ].filter(({ remark }) => patterns.match([remarks.bare, ...remarks.forms], remark));
  return bare ? [...cuts, { remark: bare.trim(), order: text.slice(bare.length), trails: false }] : cuts;
}

/** "The baby's asleep, turn the TV down": an order that stands by itself, beside a remark that cannot bear on it. */
function besideRemarks(text: string, speech: Speech, situation: Situation): Clause[][] {
  const { patterns, remarks } = speech;
  return cutsOf(text, speech).flatMap(({ remark, order, trails }) => {
    if (patterns.regex(remarks.binding).test(remark)) return [];
    const orders = parse(order, situation).readings.filter((clauses) =>
      clauses.every((clause) => standsAlone(clause) || (trails && goesOn(clause, situation))),
    );
    if (orders.length === 0) return [];
    const aside = utteranceOf(remark);
    const marks = outermost(scan(aside, situation.ontology).spans).flatMap((span) => span.marks);
    // "Nan's staying this weekend, guest mode on" may be meant for now, so that is offered.
    const isDated = aside.times.length > 0;
    const mayBeNow = !trails && aside.times.every(({ time }) => time.stretch?.ahead === 0);
    if ((isDated && !mayBeNow) || holdsOrder(remark, marks, situation)) return [];
    const mayRetract = trails && patterns.regex(remarks.retracting).test(remark);
    return orders.map((clauses) =>
      mayRetract || isDated || clauses.some((clause) => isSwayed(clause, marks, situation))
        ? asUnsure(clauses.map((clause) => (trails ? clause : nearTo(marks, clause))))
        : clauses,
    );
  });
}

/** After "the bedroom is stuffy", the likeliest purifier is the bedroom's. */
function nearTo(remark: Mark[], clause: Clause): Clause {
  const near = remark.flatMap(({ type, ids = [] }) => (type === 'area' ? ids : []));
  return near.length > 0
    ? { ...clause, targets: clause.targets.map((target) => ({ ...target, near })) }
    : clause;
}

function standsAlone(clause: Clause): boolean {
  if (clause.kind === 'list') return !clause.unsure;
  if (clause.kind !== 'command' || clause.complains || clause.corrects) return false;
  const { command, targets } = clause;
  const impliesDevice = !!command.attribute || !!command.mode || /^(clean|arm_.+)$/.test(command.verb ?? '');
  return targets.every((target) => hasHead(target) || impliesDevice || (target.all && !target.pronoun));
}

/** An order that comes before the remark cannot be about it, so its "it" is what was last spoken of. */
function goesOn(clause: Clause, { focus }: Situation): boolean {
  return clause.kind === 'command' && !clause.complains && !clause.corrects && !!focus?.ids.length;
}

/** A second order is no remark, and nor is a value: "heating on, I want it at 20". */
function holdsOrder(remark: string, marks: Mark[], situation: Situation): boolean {
  const namesDevice = has(marks, 'name', 'class');
  if (has(marks, 'unit', 'colour', 'white', 'level') || /\d/.test(remark)) return true;
  if (namesDevice && has(marks, 'verb', 'more') && has(marks, 'object', 'want', 'polite', 'and')) return true;
  return (
    namesDevice &&
    parse(remark, situation).readings.some((clauses) =>
      clauses.some((clause) => clause.kind === 'command' && !clause.complains && !clause.unsure),
    )
  );
}

/** Whether a place or device in the remark may be what the order means, or what it is to spare. */
function isSwayed(clause: Clause, remark: Mark[], { ontology }: Situation): boolean {
  if (clause.kind !== 'command') return false;
  if (OPENING_VERBS.includes(clause.command.verb ?? '')) return true;
  const kindOf = (id: string): string =>
    lineage(id, (each) => ontology.classes.get(each)).findLast((each) => each !== 'device') ?? id;
  const kinds = remark.flatMap(({ type, value = '', things = [] }) =>
    type === 'class' ? kindOf(value) : things.flatMap(({ classes }) => [...classes]),
  );
  const isPlaced = has(remark, 'area', 'floor', 'place');
  const isOpen = (target: Target): boolean => !target.ids && !hasPlace(target);
  return clause.targets.some((target) => {
    const isOfItsKind =
      target.classes.length === 0 || target.classes.some((id) => kinds.includes(kindOf(id)));
    const isConcerned = isPlaced || (kinds.length > 0 && isOfItsKind);
    return isConcerned && (isOpen(target) || target.all || target.plural);
  });
}
