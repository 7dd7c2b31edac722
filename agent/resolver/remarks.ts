import { detectLanguage } from '../../core/language.ts';
import { lineage } from '../../home/ontology/classes.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import { isJustToday } from '../../language/time/time-words.ts';
import type { Utterance } from '../../language/utterance.ts';
import { fold, type Word } from '../../language/words.ts';
import { hasCue } from '../cues.ts';
import { asUnsure, type Clause, targetsIn } from './clauses.ts';
import { HEADS, has, type Mark, PLACES } from './grammar.ts';
import { parse } from './plan.ts';
import { MAX_CHARS, type Scanned, scan } from './readings.ts';
import { rewordedReadings } from './rewordings.ts';
import type { Situation } from './situation.ts';
import { type Speech, speeches } from './speech-files.ts';
import { hasHead, hasPlace, type Target } from './targets.ts';

const OPENING_VERBS = ['unlock', 'disarm'];

interface Cut {
  remark: string;
  order: string;
  /** The remark comes after the order. */
  trails: boolean;
  /** Its form shows that it states something. Any other may be an order that Hearth cannot read. */
  isStatement: boolean;
}

function cutsOf(text: string, { patterns, remarks }: Speech): Cut[] {
  const cuts = (pattern: string, trails: boolean): Cut[] =>
    patterns.all(pattern, text).map(({ index, 0: gap }) => {
      const [first, second] = [text.slice(0, index), text.slice(index + gap.length)];
      const [remark, order] = trails ? [second, first] : [first, second];
      const isStatement =
        patterns.regex(remarks.reason[trails ? 'after' : 'before']).test(gap) ||
        !!patterns.match([remarks.bare, ...remarks.forms], remark);
      return { remark, order, trails, isStatement };
    });
  const bare = patterns.regex(`^(?:${remarks.bare}) ?`).exec(text)?.[0];
  return [
    ...cuts(remarks.before, false),
    ...cuts(remarks.after, true),
    ...(bare
      ? [{ remark: bare.trim(), order: text.slice(bare.length), trails: false, isStatement: true }]
      : []),
  ];
}

/** "The baby's asleep, turn the TV down": an order that stands by itself, beside a statement that cannot bear on it. */
export function besideStatements(text: string, speech: Speech, situation: Situation): Clause[][] {
  // "What's the battery at?" has the form of a statement, and is owed an answer.
  return cutsOf(text, speech)
    .filter(({ isStatement, remark }) => isStatement && !hasCue('inquiry', remark))
    .flatMap((cut) => ordersIn(cut, speech, situation));
}

/** "Mozzies everywhere! Bug zapper on": the order, and the words before it that are left unread. */
export function afterOtherWords(
  said: Utterance,
  situation: Situation,
): { readings: Clause[][]; unread: Word[] }[] {
  if (said.isConditional || said.text.length > MAX_CHARS) return [];
  // Words that follow an order may say which device it means, or how.
  const mayBeAside = ({ trails, isStatement }: Cut): boolean => !trails && !isStatement;
  return speeches.flatMap((speech) =>
    cutsOf(fold(said.gist), speech)
      // Only its own language's patterns can tell whether it binds the order.
      .filter((cut) => mayBeAside(cut) && detectLanguage(cut.remark) === speech.language)
      .map((cut) => ({
        readings: ordersIn(cut, speech, situation),
        unread: said.words.filter(({ to }) => to <= cut.remark.length),
      })),
  );
}

function ordersIn(cut: Cut, speech: Speech, situation: Situation): Clause[][] {
  const { patterns, remarks } = speech;
  const { remark, order, trails } = cut;
  if (patterns.regex(remarks.binding).test(remark)) return [];
  const { scanned, readings: plain } = parse(order, situation);
  const readings = plain.length > 0 ? plain : rewordedReadings(scanned.said, speech, situation);
  if (readings.length === 0) return [];
  const aside = scan(remark, situation.ontology);
  const marks = outermost(aside.spans).flatMap((span) => span.marks);
  // "Nan's staying this weekend, guest mode on" may be meant for now, so that is offered.
  const { times } = aside.said;
  const mayBeNow = !trails && times.every(({ time }) => time.stretch?.ahead === 0 || isJustToday(time));
  if ((times.length > 0 && !mayBeNow) || holdsOrder(remark, marks, situation)) return [];
  if (!cut.isStatement && has(marks, 'not', 'except', 'wrong', 'number')) return [];

  const isDoubted =
    times.length > 0 ||
    patterns.regex(remarks.wanting).test(remark) ||
    (trails && patterns.regex(remarks.retracting).test(remark));
  const alone = readings
    .filter((clauses) =>
      clauses.every(
        (clause) => standsAlone(clause) || (trails ? goesOn(clause, situation) : asksAlone(clause)),
      ),
    )
    .map((clauses) =>
      isDoubted || clauses.some((clause) => isSwayed(clause, marks, situation))
        ? asUnsure(clauses.map((clause) => (trails ? clause : nearTo(marks, clause))))
        : clauses,
    );
  const referring = trails ? [] : readings.flatMap((clauses) => aboutRemark(clauses, aside, situation));
  return [...alone, ...(isDoubted ? referring.map(asUnsure) : referring)];
}

/** "The vac keeps bumping my chair, send it home": "it" is the remark's one device, surely if the remark opens with it. */
function aboutRemark([clause, another]: Clause[], aside: Scanned, { ontology }: Situation): Clause[][] {
  if (another || clause?.kind !== 'command' || clause.complains || clause.corrects) return [];
  const [target, second] = clause.targets;
  if (second || target?.pronoun !== 'it' || hasHead(target) || hasPlace(target)) return [];
  const [device, rival] = devicesIn(aside);
  if (!device || rival) return [];
  const opensWay = [...OPENING_VERBS, 'open'].includes(clause.command.verb ?? '');
  const isSure = device.isSubject && !opensWay && !clause.unsure;
  return targetsIn(scan(device.phrase, ontology).readings).map(({ targets }) => [
    { ...clause, targets, unsure: !isSure },
  ]);
}

/** Each run of words that names a thing or a place, if it has a device's name or kind among them. */
function devicesIn({ said, words, spans }: Scanned): { phrase: string; isSubject: boolean }[] {
  const nouns = outermost(spans).filter(({ marks }) =>
    marks.some(({ type, value }) => [...HEADS, ...PLACES].includes(type) && value !== 'common'),
  );
  const runs: { start: number; end: number; marks: Mark[] }[] = [];
  for (const { start, end, marks } of nouns.sort((a, b) => a.start - b.start)) {
    const last = runs.at(-1);
    if (last && start <= last.end) Object.assign(last, { end, marks: [...last.marks, ...marks] });
    else runs.push({ start, end, marks });
  }
  const isArticle = (at: number): boolean =>
    spans.some(({ start, marks }) => start === at && has(marks, 'filler', 'my', 'it'));
  // "His bedroom light" and "the attic fan" are not the light and the fan that Hearth would take.
  const isQualified = (start: number): boolean =>
    start > 0 && !words[start]?.unspaced && !isArticle(start - 1);
  return runs
    .filter(({ start, marks }) => has(marks, 'name', 'class') && !isQualified(start))
    .map(({ start, end }) => ({
      phrase: said.gist.slice(words[start]?.from, words[end - 1]?.to).replace(/'s$/, ''),
      // With a second noun, "it" may be that: "the fan is blowing on the aquarium, turn it off".
      isSubject: runs.length === 1 && words.slice(0, start).every((_, at) => isArticle(at)),
    }));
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

/** After a question, a remark may be what it asks about: "is the door locked, I mean the back one". */
function asksAlone({ kind, targets }: Clause): boolean {
  return (
    kind === 'query' && targets.every((target) => !target.pronoun && (hasHead(target) || hasPlace(target)))
  );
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
  if (clause.kind === 'list') return false;
  if (clause.kind === 'command' && OPENING_VERBS.includes(clause.command.verb ?? '')) return true;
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
