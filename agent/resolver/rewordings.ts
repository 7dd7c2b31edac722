import type { Utterance } from '../../language/utterance.ts';
import { fold } from '../../language/words.ts';
import { asUnsure, type Clause } from './clauses.ts';
import { parse } from './plan.ts';
import type { Situation } from './situation.ts';
import type { Speech } from './speech-files.ts';

/** The readings of the plainer sentences that a message amounts to, and then of those that it only suggests. */
export function rewordedReadings(said: Utterance, speech: Speech, situation: Situation): Clause[][] {
  const read = (table: Speech['rewordings']): Clause[][] =>
    reworded(said, table, speech).flatMap((each) => parse(each, situation).readings);
  return [...read(speech.rewordings), ...read(speech.suggestions).map(asUnsure)];
}

function reworded(said: Utterance, table: Speech['rewordings'], { patterns }: Speech): string[] {
  // A rewording drops words, and a time must not be among them.
  if (said.times.length > 0) return [];
  const text = fold(said.gist);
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
