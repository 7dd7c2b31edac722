import type { Utterance } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import { asUnsure, type Clause } from './clauses.ts';
import { withTwoParts } from './list-parts.ts';
import { type Parsed, parse } from './plan.ts';
import { MAX_CHARS } from './readings.ts';
import { besideStatements } from './remarks.ts';
import { rewordedReadings } from './rewordings.ts';
import type { Situation } from './situation.ts';
import { speeches } from './speech-files.ts';

/**
 * Parses a message as it was written, and then as the plainer sentences that it amounts to. Only for what is
 * to be done now: a feature that has taken a time out of the text cannot tell which half it belonged to.
 */
export function hear(said: Utterance, situation: Situation): Parsed {
  const [there, another] = situation.focus?.areas ?? [];
  const parsed = parse(said, situation, another ? undefined : there);
  if (said.text.length > MAX_CHARS || said.isConditional) return parsed;
  const plainer = [said, parsed.plain ?? []].flat().flatMap((each) => otherReadings(each, situation));
  const readings = withTwoParts(said, [...parsed.readings, ...plainer], situation);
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
  return speeches.flatMap((speech) => [
    ...rewordedReadings(said, speech, situation),
    ...besideStatements(fold(said.gist), speech, situation),
  ]);
}
