import { phrasesFor } from '../../vocabulary.ts';
import type { Meanings, States, Subject } from '../kind.ts';

const SENSES = ['finished', 'idle', 'waiting', 'running', 'open', 'closed'];
const spelled = (state: string): string => state.toLowerCase().replace(/[\s_-]/g, '');
const senses = new Map(
  SENSES.flatMap((sense) => phrasesFor('states', sense).map((phrase) => [spelled(phrase), sense] as const)),
);
const usualStates = [
  ...new Set(phrasesFor('states', ...SENSES).flatMap((phrase) => [phrase, phrase.replaceAll(' ', '_')])),
];

/** What a state that is a word says: 已完成 is `finished`, and 分离 is `open`. */
export function senseOf(state: string): string | undefined {
  return senses.get(spelled(state));
}

/** For an entity whose state is a word of its maker's choosing: by its `options`, or else by the usual words. */
export function meaningsOfWords({ state = '', attributes = {} }: Subject): Meanings {
  if (attributes.unit_of_measurement || Number.isFinite(Number.parseFloat(state))) return {};
  if (Array.isArray(attributes.options)) return { mainly: statesAmong(attributes.options.map(String)) };
  const {
    open = [],
    closed = [],
    ...progress
  } = statesAmong([...new Set([...usualStates, state])].filter(senseOf));
  const sense = senseOf(state);
  if (sense === 'open' || sense === 'closed') return { mainly: { open, closed } };
  if (sense === 'running' || sense === 'finished') return { mainly: progress };
  return sense ? { loosely: progress } : { ifNamed: { finished: progress.finished ?? [] } };
}

function statesAmong(options: string[]): States {
  const meaning = (...wanted: (string | undefined)[]): string[] =>
    wanted.flatMap((sense) => options.filter((option) => senseOf(option) === sense));
  const [open, closed] = [meaning('open'), meaning('closed')];
  const isContact = open.length > 0 && closed.length > 0;
  const hasProgramme = meaning('finished', 'running').length > 0 && meaning('finished', 'idle').length > 0;
  return {
    ...(isContact && { open, closed }),
    ...(hasProgramme && {
      finished: meaning('finished', 'idle'),
      // A programme's phases have any names, and its ends few.
      running: meaning('running', undefined),
      stopped: meaning('idle', 'finished', 'waiting'),
    }),
  };
}
