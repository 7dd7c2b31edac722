import { isDeepStrictEqual } from 'node:util';
import { isRisky } from '../../home/actions/services.ts';
import type { TaughtName } from '../../home/ontology/additions.ts';
import {
  MAX_LEARNED_PHRASES,
  MAX_PHRASE_LENGTH,
  meaningOfPhrase,
  type PhraseMeaning,
  stepsOfCalls,
} from '../../home/ontology/learned.ts';
import type { NameStore } from '../../home/ontology/naming.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import type { Utterance } from '../../language/utterance.ts';
import { keyOf } from '../../language/words.ts';
import type { Action } from '../feature.ts';
import { emptyFocus } from './focus.ts';
import { has } from './grammar.ts';
import { likelyIn } from './guess.ts';
import { isGuarded } from './locate.ts';
import type { Parsed } from './plan.ts';
import { scan } from './readings.ts';
import type { Situation } from './situation.ts';
import type { Plan } from './steps.ts';

/** What these words were confirmed to mean before, if this speaker can mean that too. */
export function learnedPlan(said: Utterance, { ontology, sight, room, now }: Situation): Plan | undefined {
  const key = keyOf(said.words);
  const phrase = ontology.learned.get(key);
  const meaning = phrase && meaningOfPhrase(phrase);
  if (!meaning || (meaning.room && meaning.room !== room)) return undefined;
  const steps = stepsOfCalls(meaning.calls, ontology.home, sight);
  const ids = [...new Set(steps?.map(({ entityId }) => entityId))];
  const writes = meaning.calls.map((args): Action => ({ name: 'call_service', args }));
  return steps && { kind: 'plan', reads: [], writes, focus: { ...emptyFocus(now), ids, together: true } };
}

/** Why some words cannot stand for some calls. Undefined if they can. */
export function objectionToPhrase(
  said: Utterance,
  writes: Action[],
  situation: Situation,
): 'risky' | 'conditional' | 'taken' | undefined {
  const { ontology, sight } = situation;
  const steps = stepsOfCalls(
    writes.map(({ args }) => args),
    ontology.home,
    sight,
  );
  const isSafe = steps?.every((step) => {
    const thing = ontology.things.get(step.entityId);
    return thing && !isGuarded(thing) && !isRisky(step, ontology.home.entities.get(thing.id));
  });
  if (!isSafe || writes.length === 0 || writes.some(({ confirm }) => confirm)) return 'risky';
  const marks = outermost(scan(said, ontology).spans).flatMap((span) => span.marks);
  if (
    said.times.length > 0 ||
    said.isConditional ||
    marks.some(({ type, value }) => type === 'block' && value !== 'soft')
  )
    return 'conditional';
  const key = keyOf(said.words);
  const isName = ontology.taught.some(({ name, kind }) => kind !== 'phrase' && keyOf(name) === key);
  return isName || !key || said.text.length > MAX_PHRASE_LENGTH ? 'taken' : undefined;
}

/** Keeps a phrase that `objectionToPhrase` has passed. */
export async function savePhrase(
  said: Utterance,
  meaning: PhraseMeaning,
  { ontology }: Situation,
  store: NameStore,
): Promise<void> {
  const [oldest] = ontology.learned.values();
  if (oldest && ontology.learned.size >= MAX_LEARNED_PHRASES) await store.remove(oldest.name);
  await store.save({ name: said.gist, kind: 'phrase', target: JSON.stringify(meaning) } satisfies TaughtName);
}

/** Learns from a guess that was confirmed and carried out. What "it" meant, or one errand, is no phrase. */
export async function learn(
  parsed: Parsed,
  { writes }: Plan,
  situation: Situation,
  store: NameStore,
): Promise<boolean> {
  const { said } = parsed.scanned;
  const meansTheSame = (change: Partial<Situation>): boolean => {
    const likely = likelyIn(parsed, { ...situation, focus: undefined, ...change });
    return (
      !!likely?.tasks.every(({ clause }) => clause.kind === 'command') &&
      isDeepStrictEqual(likely?.plan.writes, writes)
    );
  };
  if (
    isShortOfRooms(parsed) ||
    situation.here ||
    objectionToPhrase(said, writes, situation) ||
    !meansTheSame({})
  )
    return false;
  const room = meansTheSame({ room: null }) ? undefined : (situation.room ?? undefined);
  await savePhrase(said, { calls: writes.map(({ args }) => args), room }, situation, store);
  return true;
}

/** "The kids' rooms", where Hearth knows of one. A yes accepts that one for now, and does not say that it is all. */
function isShortOfRooms({ scanned }: Parsed): boolean {
  return outermost(scanned.spans).some(({ marks }) => has(marks, 'area', 'floor') && has(marks, 'unsure'));
}
