import { z } from 'zod';
import { carryOut } from '../../agent/carry-out.ts';
import { hasCue } from '../../agent/cues.ts';
import type { Asked, Feature, Objection, Scope } from '../../agent/feature.ts';
import { listAction } from '../../agent/resolver/actions.ts';
import { listClauses } from '../../agent/resolver/lists.ts';
import type { Situation } from '../../agent/resolver/situation.ts';
import { namesOf } from '../../agent/resolver/wording.ts';
import type { Step } from '../../core/home.ts';
import { isMapping } from '../../core/json.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { label, listOf, t } from '../../core/translate.ts';
import type { Direction } from '../../home/actions/directions.ts';
import { domainOf, services } from '../../home/actions/services.ts';
import { TARGET_KEYS } from '../../home/actions/targets.ts';
import { kindOf } from '../../home/kinds/index.ts';
import type { Thing } from '../../home/ontology/ontology.ts';
import { hangsOnSomething } from '../../language/conditionals.ts';
import { utteranceOf } from '../../language/utterance.ts';
import { misfitOf } from './misfit.ts';
import { isMereRemark, type Mention, narrow, ordersIn, type Understood, understand } from './understood.ts';

const MAX_CHOICES = 8;
const OPPOSITES: Partial<Record<Direction, Direction[]>> = {
  on: ['off', 'close'],
  off: ['on', 'open'],
  open: ['off', 'close', 'lock', 'arm'],
  close: ['on', 'open', 'unlock'],
  lock: ['unlock', 'open', 'disarm'],
  unlock: ['lock', 'close', 'arm'],
  arm: ['disarm'],
  disarm: ['arm'],
};

/** The call less its targets, and those of them that were never in doubt. */
const resumeSchema = z.object({
  name: z.string(),
  args: z.record(z.string(), z.unknown()),
  sure: z.array(z.string()),
});

/** Holds each write to the home that the model asks for against what the reader did understand. */
export function reviewing(situationOf: (scope: Scope) => Situation): Pick<Feature, 'review' | 'answer'> {
  return {
    review: (prepared, asked, scope) =>
      prepared.steps && objectionTo(prepared, asked, situationOf(scope), scope.turn.language),
    async answer({ question, value }, scope) {
      if (!value) return undefined;
      const { name, args, sure } = resumeSchema.parse(question.resume);
      return carryOut(scope, { name, args: { ...args, entity_id: [...sure, ...value.split(',')] } });
    },
  };
}

export function objectionTo(
  prepared: PreparedCall,
  asked: Asked,
  situation: Situation,
  language: string,
): Objection | undefined {
  const { text, earlier } = asked;
  if (understand(text, situation).forbidsChange)
    return {
      kind: 'wrong',
      advice: 'The person did not ask for a change. Answer by reading, with search_entities',
    };
  const said = [earlier, text].join('\n').trim();
  const understood = understand(said, situation);
  // What goes on a list is words, and "add a lamp to the list" orders no lamp.
  const steps = (prepared.steps ?? []).filter(
    ({ via, entityId }) => !via && !kindOf(domainOf(entityId)).holdsEntries,
  );
  const beyond = steps.filter(
    ({ entityId }) => understood.mentions.length > 0 && mentionsOf(entityId, understood).length === 0,
  );
  const advice = againstDirection(steps, understood) ?? beyondNames(beyond, understood);
  if (advice) return { kind: 'wrong', advice };

  if (hangsOnSomething(said) && !(isMapping(prepared.call.args) && prepared.call.args.only_if)) {
    return {
      kind: 'doubtful',
      advice:
        'The order has a condition, which is not yours to judge. Send the call again with only_if. If it is for later, load the plans tools',
      remark: t(language, 'agent:condition_unchecked'),
    };
  }
  if (isMereRemark(said, understood) && steps.length > 0)
    return { kind: 'doubtful', advice: 'Not run: the person only made a remark. Answer in words' };
  if (steps.some((step) => isForbidden(step, said, situation)))
    return { kind: 'doubtful', advice: 'Not run: the person said not to. Answer in words' };
  if (isForLater(said, steps))
    return {
      kind: 'doubtful',
      advice: 'Not run: it is for later. Call load_tools with the group plans, and schedule it',
    };
  const otherChange = otherListChange(prepared.steps ?? [], said, situation);
  if (otherChange) return { kind: 'doubtful', advice: otherChange };
  const misfit = steps.map((step) => misfitOf(step, said, understood, situation.ontology.home)).find(Boolean);
  if (misfit) return misfit;
  const onlyAsks =
    hasCue('inquiry', text) &&
    !hasCue('command', said) &&
    !understood.mentions.some(({ isOrdered }) => isOrdered);
  const isContrary =
    understood.mentions.length === 0 && steps.some((step) => isOpposite(step, understood.directions));
  if (onlyAsks || isContrary || beyond.length > 0) return { kind: 'doubtful' };
  const candidates = steps
    .map((step) => guessedAmong(step, steps, understood, asked, situation))
    .find(Boolean);
  if (!candidates) return undefined;
  return candidates.length > MAX_CHOICES
    ? { kind: 'doubtful' }
    : whichOne(prepared, candidates, situation, language);
}

/** The message has a "don't" that is about this device, or is all that it asks. */
function isForbidden({ entityId }: Step, text: string, situation: Situation): boolean {
  const { clauses } = utteranceOf(text);
  const forbidding = clauses.filter((clause) => hasCue('prohibition', clause));
  if (forbidding.length === 0) return false;
  const others = clauses.filter((clause) => !forbidding.includes(clause));
  const isNamedIn = (clause: string): boolean =>
    mentionsOf(entityId, understand(clause, situation)).length > 0;
  const orders = others.filter(
    (clause) => understand(clause, situation).orders > 0 || hasCue('command', clause),
  );
  return orders.length === 0 || (forbidding.some(isNamedIn) && !orders.some(isNamedIn));
}

/** "Tick off the milk" adds nothing, and "add milk" removes nothing. */
function otherListChange(steps: Step[], text: string, situation: Situation): string | undefined {
  const changes = steps.filter(({ entityId }) => domainOf(entityId) === 'todo');
  const [read] = changes.length > 0 ? listClauses(utteranceOf(text), situation) : [];
  if (read?.kind !== 'list' || read.unsure || utteranceOf(text).clauses.length > 1) return undefined;
  const { args } = listAction(
    read.verb,
    read.items[0] ?? '',
    changes.slice(0, 1).map(({ entityId }) => entityId),
  );
  const isOther = ({ service }: Step): boolean => (service === 'todo.add_item') !== (read.verb === 'add');
  return changes.some(isOther) ? `Not run: the person asked for ${JSON.stringify(args)}` : undefined;
}

/** An order names an hour, a delay or a repeat. In "the heating at 21", the hour is the value that is set. */
function isForLater(text: string, steps: Step[]): boolean {
  if (steps.length === 0 || hangsOnSomething(text)) return false;
  const values = steps.flatMap(({ data }) => Object.values(data));
  const isValue = (hour: number): boolean =>
    values.some((value) => value === hour || /\d:\d/.test(String(value)));
  return utteranceOf(ordersIn(text)).times.some(
    ({ time: { clock, delay, every } }) => delay || every || (clock && !isValue(clock.hour)),
  );
}

function mentionsOf(entityId: string, { mentions }: Understood): Mention[] {
  return mentions.filter(({ things }) => things.some(({ id }) => id === entityId));
}

function isOpposite(step: Step, said: Direction[]): boolean {
  const way = wayOf(step);
  return !!way && said.length > 0 && said.every((direction) => OPPOSITES[direction]?.includes(way));
}

/** The directions that were said of this step's device, if they are beyond doubt. */
function saidOf({ entityId }: Step, understood: Understood): Direction[] {
  const { mentions, directions, isOpen, isBare } = understood;
  // "Turn on night mode" may well turn lights off, but "lock up" unlocks nothing.
  if (mentions.length === 0)
    return isBare || directions.every((way) => way === 'lock' || way === 'arm') ? directions : [];
  const ordered = mentionsOf(entityId, understood).filter(({ isOrdered }) => isOrdered);
  if (ordered.length === 0 || ordered.some((mention) => mention.directions.length === 0)) return [];
  // A clause that names nothing, as in "… and then off again", may be about the same device.
  return isOpen ? directions : ordered.flatMap((mention) => mention.directions);
}

function againstDirection(steps: Step[], understood: Understood): string | undefined {
  const step = steps.find((each) => isOpposite(each, saidOf(each, understood)));
  return (
    step &&
    `Not run: ${step.service} on ${step.entityId} is the opposite of what the person said. Send the call that they asked for`
  );
}

/** A position or a level between the ends goes neither way: "close it a bit" leaves a blind open. */
function wayOf({ service, data }: Step): Direction | undefined {
  if (
    [data.brightness_pct, data.brightness, data.percentage, data.position].includes(0) ||
    data.hvac_mode === 'off'
  )
    return 'off';
  return data.position === 100 ? 'open' : services.get(service)?.direction;
}

function beyondNames(beyond: Step[], { mentions, isOpen }: Understood): string | undefined {
  if (beyond.length === 0 || isOpen || !mentions.some(({ isOrdered }) => isOrdered)) return undefined;
  const domains = new Set(beyond.map(({ entityId }) => domainOf(entityId)));
  const named = mentions.flatMap(({ things }) => things).filter(({ domain }) => domains.has(domain));
  // With none of that kind named, it may be another way to do what was asked, such as a scene.
  if (named.length === 0) return undefined;
  const ids = (some: string[]): string => some.slice(0, MAX_CHOICES).join(', ');
  return `Not run: the person did not name ${ids(beyond.map(({ entityId }) => entityId))}. Send the call again for what they named: ${ids(named.map(({ id }) => id))}`;
}

/** The devices that one phrase fits equally, if nothing says that this step's is the one. */
function guessedAmong(
  step: Step,
  steps: Step[],
  understood: Understood,
  { context }: Asked,
  situation: Situation,
): Thing[] | undefined {
  const { entityId } = step;
  const readings = mentionsOf(entityId, understood).map((mention) => ({
    mention,
    ...narrow(mention, domainOf(entityId), situation),
  }));
  const [first] = readings;
  if (!first || readings.some(({ isUnclear }) => !isUnclear)) return undefined;
  const { things, mention } = first;
  const isAlone = steps.filter((other) => things.some(({ id }) => id === other.entityId)).length === 1;
  const isOnly = (fits: (thing: Thing) => boolean): boolean =>
    things
      .filter(fits)
      .map(({ id }) => id)
      .join() === entityId;
  const stateOf = ({ id }: Thing): string => situation.ontology.home.entities.get(id)?.state ?? '';
  // What is remembered, less the rows that name every candidate alike.
  const remembered = context.replace(/^\[\{.*$/gm, '').toLowerCase();
  const hasGrounds =
    mention.isQualified ||
    isOnly(({ id }) => situation.focus?.ids.includes(id) ?? false) ||
    isOnly(({ name }) => remembered.includes(name.toLowerCase())) ||
    (wayOf(step) !== 'on' &&
      isOnly((thing) => ['on', 'playing', 'heat', 'cool', 'cleaning'].includes(stateOf(thing))));
  return isAlone && hasGrounds ? undefined : things;
}

function whichOne(
  { call, steps = [] }: PreparedCall,
  candidates: Thing[],
  { ontology }: Situation,
  language: string,
): Objection {
  const ids = candidates.map(({ id }) => id);
  const names = namesOf(candidates, ontology);
  const all = label(language, ids.length === 2 ? 'resolver:both' : 'resolver:all', { total: ids.length });
  const { data, ...args } = withoutTargets(call.args);
  return {
    kind: 'unclear',
    question: {
      text: t(language, 'resolver:which', { names: listOf(language, names, 'disjunction') }),
      choices: [
        ...ids.map((value, at) => ({ value, label: names[at] ?? value })),
        { value: ids.join(), label: all },
      ],
      resume: {
        name: call.name,
        args: { ...args, data: withoutTargets(data) },
        sure: steps
          .filter(({ via, entityId }) => !via && !ids.includes(entityId))
          .map(({ entityId }) => entityId),
      } satisfies z.infer<typeof resumeSchema>,
    },
  };
}

function withoutTargets(args: unknown): Record<string, unknown> {
  const entries = Object.entries(isMapping(args) ? args : {});
  return Object.fromEntries(entries.filter(([key]) => key !== 'target' && !TARGET_KEYS.includes(key)));
}
