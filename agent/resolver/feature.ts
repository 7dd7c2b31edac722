import type { Clock } from '../../core/clock.ts';
import type { Sight } from '../../core/home.ts';
import type { Person } from '../../core/person.ts';
import type { Receipt } from '../../core/receipt.ts';
import { repliedTo } from '../../core/turn.ts';
import { services } from '../../home/actions/services.ts';
import type { Ontology } from '../../home/ontology/ontology.ts';
import type { Feature, Finished, Glance } from '../feature.ts';
import { askWhich, picked, resumeSchema } from './clarify.ts';
import { emptyFocus, FOCUS_MS, type Focus, focusSchema, MAX_FOCUS } from './focus.ts';
import { FOCUS_NOTE, resolve } from './graph.ts';
import { isOvertaken, latestFocus, noteSelection } from './selection.ts';
import type { Situation } from './situation.ts';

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
  return { ontology: ontology(), sight: sight(person), room: person.room, now, focus };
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

export function resolverFeature(dependencies: ResolverDependencies): Feature {
  return {
    name: NAME,
    async message({ text, mode = 'agent', attachments }, scope) {
      if (mode !== 'agent' || attachments?.length) return undefined;
      return resolve(text, situationOf(scope, dependencies), scope);
    },

    async answer(answer, scope) {
      const resume = resumeSchema.safeParse(answer.question.resume).data;
      if (!resume) return undefined;
      const situation = { ...situationOf(scope, dependencies), focus: resume.focus, picks: resume.picks };
      const choice = picked(answer, resume, situation);
      if (!choice) return undefined;
      if (!choice.sure) {
        const fewer = choice.ids.flatMap((id) => situation.ontology.things.get(id) ?? []);
        return askWhich(resume.text, { kind: 'ambiguous', candidates: fewer }, situation, scope);
      }
      const handled = await resolve(
        resume.text,
        { ...situation, picks: [...resume.picks, choice.ids] },
        scope,
      );
      return handled && 'handoff' in handled ? { ...handled, text: resume.text } : handled;
    },

    context: async (_text, scope) => (isOvertaken(scope) ? { text: SELECTED_EARLIER } : undefined),

    async finish(done, scope) {
      const situation = situationOf(scope, dependencies);
      const spoken = spokenOf(scope, situation.now);
      const focus = focusAfter(done, { ...situation, focus: spoken });
      if (focus) scope.notes.set(FOCUS_NOTE, focus);
      noteSelection(scope, done, focus ?? spoken);
      return undefined;
    },
  };
}

function isLastAnswer(quote: string, scope: Glance): boolean {
  const [opening = ''] = quote.trim().split('\n');
  return scope.history().at(-1)?.content.includes(opening) ?? false;
}

function undoOf({ entityId, service, status, data }: Receipt): NonNullable<Focus['undo']> {
  const inverse = services.get(service)?.inverse;
  return inverse && status === 'done' && Object.keys(data).length === 0
    ? [{ entityId, service: inverse }]
    : [];
}

/** "It" is whatever was last acted on, whoever took the turn. Undefined leaves the focus as it is. */
function focusAfter(
  { route, outcomes, exchange, reply }: Finished,
  { focus, now, ontology }: Situation,
): Focus | undefined {
  const receipts = outcomes.flatMap((outcome) => outcome.receipts ?? []).filter(({ via }) => !via);
  const few = receipts.length > MAX_FOCUS ? [] : receipts;
  if (route === NAME && reply.status !== 'failed') {
    const undo = few.filter(({ entityId }) => focus?.ids.includes(entityId)).flatMap(undoOf);
    return focus && receipts.length > 0 ? { ...focus, undo } : undefined;
  }
  if (receipts.length === 0) return exchange ? { ...emptyFocus(now), chatting: true } : undefined;
  const ids = [...new Set(few.map(({ entityId }) => entityId))];
  const areas = [...new Set(ids.flatMap((id) => ontology.things.get(id)?.areaId ?? []))];
  return { ...emptyFocus(now), ids, areas, together: true };
}
