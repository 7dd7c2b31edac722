import { carryOut } from '../../../agent/carry-out.ts';
import type { Candidate, Glance, Handled, Scope } from '../../../agent/feature.ts';
import { situationOf } from '../../../agent/resolver/feature.ts';
import { locatePhrase, planCommand } from '../../../agent/resolver/plan.ts';
import type { Person } from '../../../core/person.ts';
import { ToolError } from '../../../core/tool-server.ts';
import { capitalised, t } from '../../../core/translate.ts';
import { People } from '../../../db/people.ts';
import { timeSettingOf } from '../../../home/sun.ts';
import { without } from '../../../language/time/find.ts';
import { type When, whenIn } from '../../../language/time/when.ts';
import { type Utterance, utteranceOf } from '../../../language/utterance.ts';
import { type Host, resolving } from '../../host.ts';
import { scheduleEvent } from '../later.ts';
import { alertWords, matches } from '../words.ts';
import { canSpeak } from './announce.ts';
import { namesOf, recipientsOf } from './messages.ts';
import { addressedIn, peopleMeant } from './people.ts';

/** The event that a message for later queues. */
export const SEND = 'send_message';

/** The heading of a message that Hearth passed on, which names its sender. */
const PASSED_ON = /^[💬⏰]([^:：\n]+)[:：]/u;

interface Outgoing {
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
  const asked = reminderIn(said, people, host) ?? messageIn(said, people, host);
  const outgoing =
    asked ??
    messageBefore(said, people) ??
    questionIn(said, people) ??
    distressIn(said, admins) ??
    answerTo(sender, said, people);
  if (!outgoing || alertWords.some(({ asks }) => asks.test(outgoing.message))) return [];
  const others = outgoing.to.filter(({ id }) => id !== person.id);
  const summary = t(language, `alerts:family.${outgoing.reminder ? 'remind' : 'tell'}`, {
    names: namesOf(outgoing.reminder || others.length === 0 ? outgoing.to : others, language),
    message: outgoing.message,
  });
  const question = t(language, outgoing.whens ? 'alerts:family.all_of_it' : 'alerts:family.now', {
    summary: capitalised(summary),
  });
  const guess = !asked || mayHoldMore(outgoing.message, glance, host) ? { question } : undefined;
  return [{ unread: [], guess, run: (scope) => send(outgoing, summary, host, scope) }];
}

/** "I'm staying at Jake's, let Mum know". */
function messageBefore({ gist }: Utterance, people: Person[]): Outgoing | undefined {
  const [{ message, who, who2 } = {}] = matches('tell_after', gist);
  const to = peopleMeant(who ?? who2 ?? '', people);
  return message && to.length > 0 ? { to, message, reminder: false } : undefined;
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
  { home, clock }: Host,
): Outgoing | undefined {
  const timed = times.length === 1 ? whenIn(gist, timeSettingOf(home, clock.now())) : undefined;
  if (times.length > 0 && !timed) return undefined;
  const [{ rest = '' } = {}] = matches('remind', timed?.rest ?? gist);
  const addressed = addressedIn(rest, people);
  return addressed && { ...addressed, reminder: true, whens: timed?.whens };
}

/** A time within a message is part of it. One before the verb, or between the name and "that", is for Hearth. */
function messageIn(
  { gist, times: [first] }: Utterance,
  people: Person[],
  { home, clock }: Host,
): Outgoing | undefined {
  const read = (text: string): Outgoing | undefined => {
    const addressed = addressedIn(matches('tell', text)[0]?.rest ?? '', people);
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
function mayHoldMore(message: string, glance: Glance, host: Host): boolean {
  const [, ...later] = utteranceOf(message).clauses;
  const situation = { ...situationOf(glance, resolving(host)), focus: undefined };
  const waits = alertWords.some((words) => words.waits.test(message));
  return waits || later.some((clause) => planCommand(clause, situation).kind !== 'miss');
}

async function send(
  { to, message, reminder, whens }: Outgoing,
  summary: string,
  host: Host,
  scope: Scope,
): Promise<Handled> {
  const args = { to: to.map(({ id }) => id), message, reminder };
  if (!whens) return carryOut(scope, { name: 'send_message', args });
  try {
    await recipientsOf(args.to, scope.turn, host);
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    return { text: error.reply ?? '', status: 'failed' };
  }
  return scheduleEvent(whens, { event: { name: SEND, payload: args }, summary }, scope);
}

/** "Announce that dinner is ready", "say on the kitchen speaker: come down". */
export function readAnnouncement(said: Utterance, glance: Glance, host: Host): Candidate[] {
  const read = matches('announce', said.gist).flatMap(({ where, message = '' }): Candidate[] => {
    const situation = situationOf(glance, resolving(host));
    const speaks = ({ id }: { id: string }): 0 | undefined => {
      const entity = host.home.entities.get(id);
      return entity && canSpeak(entity) ? 0 : undefined;
    };
    const found = where ? locatePhrase(where, situation, speaks) : undefined;
    if (found?.kind === 'miss')
      return alertWords.some(({ speaker }) => speaker.test(where ?? '')) ? [NO_SPEAKER] : [];
    const things = found?.kind === 'ambiguous' ? found.candidates : found?.things;
    // A time in it may say when to speak, which is not something that can be planned.
    const confirm = found?.kind === 'ambiguous' || said.times.length > 0 || said.isConditional || undefined;
    const args = { message, entity_id: things?.map(({ id }) => id) };
    return [{ unread: [], run: (scope) => carryOut(scope, { name: 'announce', args, confirm }) }];
  });
  // "Dinner is on the table" names no speaker.
  return [...read.filter((each) => each !== NO_SPEAKER), ...read.filter((each) => each === NO_SPEAKER)];
}

const NO_SPEAKER: Candidate = {
  unread: [],
  run: async ({ turn }) => ({ text: t(turn.language, 'alerts:announce.no_speaker'), status: 'failed' }),
};
