import { z } from 'zod';
import { carryOut } from '../../../agent/carry-out.ts';
import type { Action, Candidate, Glance, Handled, Scope } from '../../../agent/feature.ts';
import { situationOf } from '../../../agent/resolver/feature.ts';
import { likelyIn } from '../../../agent/resolver/guess.ts';
import { locatePhrase, parse, planCommand } from '../../../agent/resolver/plan.ts';
import { thingsOf } from '../../../agent/resolver/tasks.ts';
import type { Entity } from '../../../core/home.ts';
import type { Person } from '../../../core/person.ts';
import type { Clarification } from '../../../core/question.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { capitalised, listOf, t } from '../../../core/translate.ts';
import { People } from '../../../db/people.ts';
import { canSpeak } from '../../../home/kinds/media-player.ts';
import { thingsMeant } from '../../../home/ontology/found.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { asksMore, isRetracted } from '../../../language/afterthoughts.ts';
import { addedIn, keptFrom, mayWithhold, peopleMeant, perhapsMeant } from '../../../language/people.ts';
import { isGoverned, partSettledBy, without } from '../../../language/time/find.ts';
import { type When, whenIn } from '../../../language/time/when.ts';
import { asWritten, type Utterance, utteranceOf } from '../../../language/utterance.ts';
import { type Host, resolving } from '../../host.ts';
import { scheduleEvent } from '../later.ts';
import { alertWords, matches } from '../words.ts';
import { addressedIn } from './addressed.ts';
import { namesOf, recipientsOf } from './messages.ts';

/** The event that a message for later queues. */
export const SEND = 'send_message';

/** The heading of a message that Hearth passed on, which names its sender. */
const PASSED_ON = /^[💬⏰]([^:：\n]+)[:：]/u;

const MAX_SINGLED_OUT = 4;
const askedWhom = z.object({
  whom: z.array(z.array(z.string())),
  message: z.string(),
  reminder: z.boolean(),
  whens: z.custom<When[]>().optional(),
});

interface Outgoing {
  /** The words for them, if the writer named them. */
  who?: string;
  to: Person[];
  message: string;
  reminder: boolean;
  /** Absent for now. */
  whens?: When[];
}

/** "Tell Dad that dinner is ready", "remind the kids at 8 to brush their teeth". */
export async function readMessage(said: Utterance, glance: Glance, host: Host): Promise<Candidate[]> {
  const texts = [said.gist, without(said.gist, said.times)];
  const kinds = ['tell', 'tell_after', 'ask', 'remind', 'distress', 'emergency'] as const;
  const sender = PASSED_ON.exec(said.quote?.text ?? '')?.[1];
  if (!sender && !texts.some((text) => kinds.some((kind) => matches(kind, text).length > 0))) return [];
  const people = await new People(host.storage.db).reachable(host.clock.now());
  const { language, person } = glance.turn;
  const admins = people.filter(({ id, role }) => role === 'admin' && id !== person.id);
  if (matches('emergency', said.gist).length > 0)
    return [{ unread: [], run: (scope) => raiseAlarm(said.text, admins, scope) }];
  const asked = reminderIn(said, people, person, host) ?? messageIn(said, people, person, host);
  const read =
    asked ??
    messageBefore(said, people) ??
    questionIn(said, people) ??
    distressIn(said, admins) ??
    answerTo(sender, said, people);
  if (!read || alertWords.some(({ asks }) => asks.test(read.message))) return [];
  const outgoing = { ...read, message: asWritten(said, read.message) };
  const summary = summaryOf(outgoing, glance.turn);
  const lights = asked ? undefined : lightsWanted(said, glance, host);
  if (lights) {
    const question = t(language, 'alerts:family.light_too', {
      lights: listOf(language, lights.names),
      summary,
    });
    const tell = { name: 'send_message', args: argsOf(outgoing) };
    return [{ unread: [], guess: { question }, run: (scope) => carryOut(scope, ...lights.actions, tell) }];
  }
  const question = t(language, outgoing.whens ? 'alerts:family.all_of_it' : 'alerts:family.now', {
    summary: capitalised(summary),
  });
  const { sure, perhaps, isUnclear } = hearersOf(outgoing, person, people);
  const guess = !asked || isUnclear || mayHoldMore(outgoing, people, glance, host) ? { question } : undefined;
  const run = (scope: Scope): Promise<Handled> =>
    perhaps.length > 0 ? askWhom({ ...outgoing, to: sure }, perhaps, scope) : send(outgoing, host, scope);
  const isPlain = !guess && perhaps.length === 0 && !outgoing.whens;
  const actions = asked && (isPlain ? [{ name: 'send_message', args: argsOf(outgoing) }] : []);
  return [{ unread: [], guess, actions, run }];
}

/** A message cannot be taken back, so whoever it may be kept from is asked about. */
function hearersOf(
  { who = '', to, message }: Outgoing,
  writer: Person,
  people: Person[],
): { sure: Person[]; perhaps: Person[]; isUnclear: boolean } {
  const others = to.filter(({ id }) => id !== writer.id);
  const withheld = others.length > 1 ? keptFrom(message, others, people) : undefined;
  const isUnclear = withheld?.length === 0 || withheld?.length === others.length;
  const doubted = isUnclear ? [] : (withheld ?? []);
  const more = perhapsMeant(who, people).filter((each) => each.id !== writer.id && !to.includes(each));
  return { sure: to.filter((each) => !doubted.includes(each)), perhaps: [...doubted, ...more], isUnclear };
}

function summaryOf({ to, message, reminder }: Outgoing, { language, person }: Glance['turn']): string {
  const others = to.filter(({ id }) => id !== person.id);
  return t(language, `alerts:family.${reminder ? 'remind' : 'tell'}`, {
    names: namesOf(reminder || others.length === 0 ? to : others, language),
    message,
  });
}

function argsOf({ to, message, reminder }: Outgoing): { to: string[]; message: string; reminder: boolean } {
  return { to: to.map(({ id }) => id), message, reminder };
}

function askWhom({ to, message, reminder, whens }: Outgoing, more: Person[], scope: Scope): Promise<Handled> {
  const { language, person } = scope.turn;
  const added = [[], ...(more.length > 1 ? more.slice(0, MAX_SINGLED_OUT).map((each) => [each]) : []), more];
  const options = added
    .map((others) => [...to, ...others].filter(({ id }) => reminder || id !== person.id))
    .filter((each) => each.length > 0);
  return scope.ask({
    text: t(language, 'alerts:family.whom', { message }),
    choices: options.map((each, at) => ({ label: namesOf(each, language), value: `to${at}` })),
    resume: {
      whom: options.map((each) => each.map(({ id }) => id)),
      message,
      reminder,
      whens,
    } satisfies z.infer<typeof askedWhom>,
  });
}

/** Undefined unless it picks one of the answers to that question. */
export async function answerWhom(
  { question, value }: { question: Clarification; value?: string },
  host: Host,
  scope: Scope,
): Promise<Handled> {
  const asked = askedWhom.safeParse(question.resume).data;
  const ids = asked?.whom.find((_, at) => value === `to${at}`);
  if (!asked || !ids) return undefined;
  const people = await new People(host.storage.db).reachable(host.clock.now());
  return send(
    { ...asked, to: ids.flatMap((id) => people.find((each) => each.id === id) ?? []) },
    host,
    scope,
  );
}

/** The lights that would help with "I'm scared, it's dark in the hall". */
function lightsWanted(
  { gist }: Utterance,
  glance: Glance,
  host: Host,
): { actions: Action[]; names: string[] } | undefined {
  const rest = matches('distress', gist).find((groups) => groups.rest)?.rest;
  const situation = { ...situationOf(glance, resolving(host)), focus: undefined };
  const likely = rest ? likelyIn(parse(rest, situation), situation) : undefined;
  const actions = likely?.unread.length === 0 ? likely.plan.writes : [];
  const lightens = ({ args }: Action): boolean => {
    const { domain, service, entity_id } = Object(args);
    return (
      domain === 'light' &&
      service === 'turn_on' &&
      [entity_id].flat().every((id) => host.home.entities.get(id)?.state === 'off')
    );
  };
  return likely && actions.length > 0 && actions.every(lightens)
    ? { actions, names: likely.tasks.flatMap(thingsOf).map(({ name }) => name) }
    : undefined;
}

/** "I'm staying at Jake's, let Mum know". */
function messageBefore({ gist }: Utterance, people: Person[]): Outgoing | undefined {
  const [{ message, who, who2 } = {}] = matches('tell_after', gist);
  const to = peopleMeant(who ?? who2 ?? '', people);
  return message && to.length > 0 ? { who: who ?? who2, to, message, reminder: false } : undefined;
}

/** "Ask Mum if she wants anything" goes whole, since its second half is no sentence. */
function questionIn({ gist }: Utterance, people: Person[]): Outgoing | undefined {
  const to = peopleMeant(matches('ask', gist)[0]?.who ?? '', people);
  return to.length > 0 ? { to, message: gist, reminder: false } : undefined;
}

/** "I'm scared" is offered to the admins, since Hearth can do nothing about it. */
function distressIn({ gist, text }: Utterance, to: Person[]): Outgoing | undefined {
  const isSaid = matches('distress', gist).length > 0;
  return isSaid && to.length > 0 ? { to, message: text, reminder: false } : undefined;
}

async function raiseAlarm(message: string, admins: Person[], scope: Scope): Promise<Handled> {
  const to = admins.map(({ id }) => id);
  if (to.length > 0) await scope.act([{ name: 'send_message', args: { to, message } }]);
  return { text: t(scope.turn.language, 'alerts:family.get_out') };
}

/** A reply to someone's message is probably for them. */
function answerTo(heading: string | undefined, { text }: Utterance, people: Person[]): Outgoing | undefined {
  const [sender] = people
    .filter(({ name }) => heading?.includes(name))
    .sort((a, b) => b.name.length - a.name.length);
  return sender && { to: [sender], message: text, reminder: false };
}

/** A reminder's one time, wherever it stands, says when to send it. */
function reminderIn(
  { gist, times }: Utterance,
  people: Person[],
  writer: Person,
  { home, clock }: Host,
): Outgoing | undefined {
  const [due, another] = times.filter((time) => !isGoverned(gist, time));
  const setting = timeSettingOf(home, clock.now());
  const timed =
    due && !another ? whenIn(gist.slice(due.from, due.to), setting, partSettledBy(gist)) : undefined;
  if (due && !timed) return undefined;
  const [{ rest = '', calls } = {}] = matches('remind', due ? without(gist, [due]) : gist);
  const addressed = addressedIn(rest, people, writer);
  // 叫 with no time only passes a word on.
  return addressed && { ...addressed, reminder: !calls || !!timed, whens: timed?.whens };
}

/** A time within a message is part of it. One before the verb, or between the name and "that", is for Hearth. */
function messageIn(
  { gist, times: [first] }: Utterance,
  people: Person[],
  writer: Person,
  { home, clock }: Host,
): Outgoing | undefined {
  const read = (text: string): Outgoing | undefined => {
    const addressed = addressedIn(matches('tell', text)[0]?.rest ?? '', people, writer);
    return addressed && { ...addressed, reminder: false };
  };
  const whole = read(gist);
  const isInside =
    whole &&
    first &&
    (first.from > gist.length - whole.message.length ||
      !alertWords.some(({ that }) => that.test(gist.slice(first.to))));
  if (!first || isInside) return whole;
  const whens = whenIn(gist.slice(first.from, first.to), timeSettingOf(home, clock.now()))?.whens;
  const later = whens && read(without(gist, [first]));
  return later && { ...later, whens };
}

/** "… when he gets home" and "… and turn off the oven" may be meant for Hearth. */
function mayHoldMore({ message, to }: Outgoing, people: Person[], glance: Glance, host: Host): boolean {
  if (isRetracted(message) || asksMore(message)) return true;
  if (
    addedIn(message, people, ['sharing', 'too']).some(
      (each) => each.id !== glance.turn.person.id && !to.includes(each),
    )
  )
    return true;
  const [, ...later] = utteranceOf(message).clauses;
  const situation = { ...situationOf(glance, resolving(host)), focus: undefined };
  const waits = alertWords.some((words) => words.waits.test(message));
  return waits || later.some((clause) => planCommand(clause, situation).kind !== 'miss');
}

async function send(outgoing: Outgoing, host: Host, scope: Scope): Promise<Handled> {
  const { whens } = outgoing;
  const args = argsOf(outgoing);
  if (!whens) return carryOut(scope, { name: 'send_message', args });
  try {
    await recipientsOf(args, scope.turn, host);
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    return { text: error.reply ?? '', status: 'failed' };
  }
  return scheduleEvent(
    whens,
    { event: { name: SEND, payload: args }, summary: summaryOf(outgoing, scope.turn) },
    scope,
  );
}

/** "Announce that dinner is ready", "say on the kitchen speaker: come down". */
export function readAnnouncement(said: Utterance, glance: Glance, host: Host): Candidate[] {
  const [able, unable]: [Candidate[], Candidate[]] = [[], []];
  for (const { where, message = '' } of matches('announce', said.gist)) {
    const among = (fits: (entity: Entity) => boolean): ReturnType<typeof locatePhrase> =>
      locatePhrase(where ?? '', situationOf(glance, resolving(host)), ({ id }) => {
        const entity = host.home.entities.get(id);
        return entity && fits(entity) ? 0 : undefined;
      });
    const announcing = (found?: ReturnType<typeof among>, confirm?: boolean): Candidate => {
      const args = {
        message: asWritten(said, message),
        entity_id: found && thingsMeant(found).map(({ id }) => id),
      };
      return { unread: [], run: (scope) => carryOut(scope, { name: 'announce', args, confirm }) };
    };
    const found = where ? among(canSpeak) : undefined;
    // A time in it may say when to speak, which is not something that can be planned.
    const isDoubtful =
      said.times.length > 0 ||
      said.isConditional ||
      mayWithhold(message) ||
      isRetracted(message) ||
      asksMore(message);
    if (found?.kind !== 'miss')
      able.push(announcing(found, found?.kind === 'ambiguous' || isDoubtful || undefined));
    // The tool says what stands in the way. "Dinner is on the table" names no speaker.
    else if (alertWords.some(({ speaker }) => speaker.test(where ?? '')))
      unable.push(announcing(among((entity) => entity.domain === 'media_player' && !canSpeak(entity))));
  }
  return [...able, ...unable];
}
