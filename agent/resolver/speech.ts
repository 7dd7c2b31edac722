import type { Utterance } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import { asUnsure, type Clause } from './clauses.ts';
import { type Parsed, parse } from './plan.ts';
import { MAX_CHARS } from './readings.ts';
import { besideStatements } from './remarks.ts';
import type { Situation } from './situation.ts';
import { type Speech, speeches } from './speech-files.ts';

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
  return speeches.flatMap((speech) => [
    ...reworded(text, speech.rewordings, speech, said).flatMap((each) => parse(each, situation).readings),
    ...besideStatements(text, speech, situation),
    ...reworded(text, speech.suggestions, speech, said)
      .flatMap((each) => parse(each, situation).readings)
      .map(asUnsure),
  ]);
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
