import type { Clock } from '../../core/clock.ts';
import type { Sight, Step } from '../../core/home.ts';
import type { Person } from '../../core/person.ts';
import type { Receipt } from '../../core/receipt.ts';
import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { repliedTo } from '../../core/turn.ts';
import { hasReached } from '../../home/actions/judge.ts';
import { stepsToReach } from '../../home/actions/reproduce.ts';
import { isRisky } from '../../home/actions/services.ts';
import type { NameStore } from '../../home/ontology/naming.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import { outermost } from '../../home/ontology/phrases.ts';
import { without } from '../../language/time/find.ts';
import { type Utterance, utteranceOf } from '../../language/utterance.ts';
import { carryOutChosen } from '../carry-out.ts';
import type { Feature, Finished, Glance, Reading, Scope } from '../feature.ts';
import { askWhich, picked, resumeSchema } from './clarify.ts';
import { emptyFocus, FOCUS_MS, FOCUS_NOTE, type Focus, focusSchema, MAX_FOCUS } from './focus.ts';
import { guessAt, likelyIn } from './guess.ts';
import { learn, learnedPlan } from './learning.ts';
import { explain } from './misses.ts';
import { scan } from './readings.ts';
import { isOvertaken, latestFocus, noteSelection, selectedPlace } from './selection.ts';
import type { Ambiguous, Miss, Situation } from './situation.ts';
import { execute, type Plan, stepper, type Understood, understand } from './steps.ts';

const NAME = 'resolver';
const SELECTED_EARLIER =
  'The selection is older than the last exchange. "It" means whatever was spoken of last.';

export interface ResolverDependencies {
  ontology(): Ontology;
  sight(person: Person): Sight;
  clock: Clock;
}

function spokenOf({ notes }: Glance, now: number): Focus | undefined {
  const focus = notes.get(FOCUS_NOTE, focusSchema);
  return focus && now - focus.at <= FOCUS_MS ? focus : undefined;
}

/** The situation of the person whose turn it is, for `planCommand` and `locatePhrase`. */
export function situationOf(scope: Glance, { ontology, sight, clock }: ResolverDependencies): Situation {
  const { person } = scope.turn;
  const now = clock.now();
  const focus = focusOfReply(scope, latestFocus(scope, spokenOf(scope, now), now), now);
  return {
    ontology: ontology(),
    sight: sight(person),
    speaker: person.name,
    room: person.room,
    here: selectedPlace(scope),
    now,
    focus,
  };
}

/** In a reply, "it" is what the quoted message was about, or nothing if that is not known. */
function focusOfReply(scope: Glance, latest: Focus | undefined, now: number): Focus | undefined {
  const { input } = scope.turn;
  if (input.kind !== 'message' || !repliedTo(input)) return latest;
  const ids = input.quotedTurn?.entityIds.slice(0, MAX_FOCUS) ?? [];
  const isLatest =
    ids.length > 0
      ? ids.length === latest?.ids.length && ids.every((id) => latest.ids.includes(id))
      : input.quotedTurn?.own && isLastAnswer(input.quote ?? '', scope);
  return isLatest ? latest : { ...emptyFocus(now), ids, together: true };
}

/** What a message may mean: surely, as a learned phrase, or probably. */
function readingsOf(said: Utterance, situation: Situation, glance: Glance, names: NameStore): Reading[] {
  const understood = understand(said, situation, glance.trace);
  const sure = understood.kind === 'miss' ? learnedPlan(said, situation) : understood;
  const onlyReads = sure?.kind === 'plan' && sure.writes.length === 0;
  if (sure) return [{ unread: [], onlyReads, run: (scope) => carryOut(said.text, sure, situation, scope) }];
  if (understood.kind !== 'miss') return [];

  const ended = stepper(glance.trace);
  const { parsed, code } = understood;
  const likely = situation.ontology.home.connected ? likelyIn(parsed, situation) : undefined;
  ended('finalize', code);
  const lastResort = {
    unread: said.words,
    say: () => {
      const fault = besideTimes(said, situation) ?? understood;
      return explain(fault, fault.parsed.scanned, situation, glance);
    },
  };
  if (!likely) return [lastResort];
  const run = async (scope: Scope): Promise<Reply> => {
    const { reply, written } = await execute(likely.plan, situation, scope);
    const isDone = written.every(({ failure, asked }) => !failure && !asked);
    const isLearned = isDone && (await learn(parsed, likely.plan, situation, names));
    return isLearned ? { ...reply, text: t(scope.turn.language, 'names:learned') } : reply;
  };
  const guess = guessAt(said, likely, situation, glance.turn.language);
  return [{ unread: likely.unread, guess, onlyReads: likely.plan.writes.length === 0, run }, lastResort];
}

/** What is wrong with the message apart from its times. A time is blamed only if the rest would do. */
function besideTimes(
  { gist, times }: Utterance,
  situation: Situation,
): Extract<Understood, Miss> | undefined {
  const rest = utteranceOf(without(gist, times));
  if (times.length === 0 || rest.words.length === 0) return undefined;
  const understood = understand(rest, situation, () => {});
  return understood.kind === 'miss' ? understood : undefined;
}

async function carryOut(
  text: string,
  meant: Plan | Ambiguous,
  situation: Situation,
  scope: Scope,
): Promise<Reply> {
  if (meant.kind === 'plan') return (await execute(meant, situation, scope)).reply;
  stepper(scope.trace)('finalize', 'clarification');
  return askWhich(text, meant, situation, scope);
}

export function resolverFeature(dependencies: ResolverDependencies, names: NameStore): Feature {
  return {
    name: NAME,
    read: (said, glance) => readingsOf(said, situationOf(glance, dependencies), glance, names),

    async answer(answer, scope) {
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      if (!resume) return carryOutChosen(answer, scope);
      const situation = { ...situationOf(scope, dependencies), focus: resume.focus, picks: resume.picks };
      const choice = picked(answer, resume, situation);
      if (!choice) return undefined;
      if (!choice.sure) {
        const fewer = choice.ids.flatMap((id) => situation.ontology.things.get(id) ?? []);
        return askWhich(resume.text, { kind: 'ambiguous', candidates: fewer }, situation, scope);
      }
      const settled = { ...situation, picks: [...resume.picks, choice.ids] };
      const meant = understand(utteranceOf(resume.text), settled, scope.trace);
      if (meant.kind !== 'miss') return carryOut(resume.text, meant, settled, scope);
      return {
        handoff: true,
        text: resume.text,
        fallback: explain(meant, meant.parsed.scanned, settled, scope),
      };
    },

    context: async (_text, scope) => (isOvertaken(scope) ? { text: SELECTED_EARLIER } : undefined),

    async finish(done, scope) {
      const situation = situationOf(scope, dependencies);
      const spoken = spokenOf(scope, situation.now);
      // Another feature's answer may have said what it was about.
      const isSet =
        done.route !== NAME &&
        done.outcomes.every(({ effect }) => effect === 'read') &&
        (spoken?.at ?? 0) >= scope.turn.startedAt;
      const after = isSet ? spoken : focusAfter(done, { ...situation, focus: spoken });
      const areas = cameToNothing(done) ? roomNamedIn(scope, situation) : [];
      const kept = after ?? spoken;
      const hasMoved = areas.some((id) => !kept?.areas.includes(id));
      const focus = hasMoved ? { ...emptyFocus(situation.now), chatting: after?.chatting, areas } : after;
      if (focus) scope.notes.set(FOCUS_NOTE, focus);
      noteSelection(scope, done, focus ?? spoken);
      return undefined;
    },
  };
}

function cameToNothing({ route, reply: { status }, outcomes }: Finished): boolean {
  return (
    outcomes.length === 0 && (status === 'failed' || (route === NAME && status === 'waiting_clarification'))
  );
}

/** A message that was not carried out still says which room the next one is about. */
function roomNamedIn({ turn: { input } }: Glance, { ontology }: Situation): string[] {
  if (input.kind !== 'message') return [];
  const marks = outermost(scan(input.text, ontology).spans).flatMap((span) => span.marks);
  const areas = new Set(marks.flatMap(({ type, ids = [] }) => (type === 'area' ? ids : [])));
  return areas.size === 1 ? [...areas] : [];
}

function isLastAnswer(quote: string, scope: Glance): boolean {
  const [opening = ''] = quote.trim().split('\n');
  return scope.history().at(-1)?.content.includes(opening) ?? false;
}

/** A door that was locked or shut by mistake stays so. */
function undoOf({ entityId, status, before, after }: Receipt, ontology: Ontology): Step[] {
  if (status !== 'done' || !before || !after) return [];
  const entity = ontology.home.entities.get(entityId);
  return stepsToReach(entityId, before).filter(
    (step) => hasReached(step, after) === false && !isRisky(step, entity),
  );
}

/** "It" is whatever was last acted on, whoever took the turn. Undefined leaves the focus as it is. */
function focusAfter(
  { route, outcomes, exchange, reply }: Finished,
  { focus, now, ontology }: Situation,
): Focus | undefined {
  const receipts = outcomes.flatMap((outcome) => outcome.receipts ?? []).filter(({ via }) => !via);
  const few = receipts.length > MAX_FOCUS ? [] : receipts;
  if (route === NAME && reply.status !== 'failed') {
    const undo = few
      .filter(({ entityId }) => focus?.ids.includes(entityId))
      .flatMap((receipt) => undoOf(receipt, ontology));
    return focus && receipts.length > 0 ? { ...focus, undo } : undefined;
  }
  if (receipts.length === 0) return exchange ? { ...emptyFocus(now), chatting: true } : undefined;
  const ids = [...new Set(few.map(({ entityId }) => entityId))];
  const areas = [...new Set(ids.flatMap((id) => ontology.things.get(id)?.areaId ?? []))];
  return { ...emptyFocus(now), ids, areas, together: true };
}
