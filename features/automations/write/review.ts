import { DAY, HOUR } from '../../../core/clock.ts';
import type { Mapping } from '../../../core/json.ts';
import { Past, SUN } from '../past.ts';
import { withEntityIds } from '../stored/catalogue.ts';
import { isEnabled, type Program, programOf } from '../stored/program.ts';
import { entityIdsIn } from '../stored/references.ts';
import type { Call } from '../tool.ts';
import { StepWorder } from '../wording/actions.ts';
import { wordConfig } from '../wording/automation.ts';
import { wordConditions } from '../wording/conditions.ts';
import { wordTriggers } from '../wording/triggers.ts';
import { wordWaysIn } from './ways-in.ts';

const DAYS_REPLAYED = 7;

/** One automation before and after a change. Null where it does not exist. */
export interface Edit {
  /** Its `id` in automations.yaml. */
  id: string;
  name: string;
  before: Mapping | null;
  after: Mapping | null;
  /** It brings back an earlier version. */
  isReversal?: boolean;
}

/** Each trigger, condition and step on a line of its own. */
function factsOf(config: Mapping, { narrator, say }: Call): string[] {
  const { triggers, conditions, actions, mode } = programOf(config);
  return [
    say('fact.name', { name: String(config.alias ?? '') }),
    ...(config.description ? [say('fact.description', { text: String(config.description) })] : []),
    ...wordTriggers(triggers, narrator).map((text) => say('fact.trigger', { text })),
    ...wordConditions(conditions, triggers, narrator).map((text) => say('fact.condition', { text })),
    ...new StepWorder(triggers, narrator).lines(actions).map((line) => line.replace(/^ *- /, '')),
    narrator.say(`mode.${mode}`),
  ];
}

/** The lines of `lines` that are left when each of `others` has struck out one. */
function lacking(lines: string[], others: string[]): string[] {
  const left = [...lines];
  for (const line of others) if (left.includes(line)) left.splice(left.indexOf(line), 1);
  return left;
}

export function wordChanges(before: Mapping, after: Mapping, call: Call): string[] {
  const [was, is] = [factsOf(before, call), factsOf(after, call)];
  const lines = [
    ...lacking(was, is).map((text) => call.say('review.removed', { text })),
    ...lacking(is, was).map((text) => call.say('review.added', { text })),
  ];
  return lines.length > 0 ? lines : [call.say('review.unseen_change')];
}

async function wordFrequency(program: Program, call: Call): Promise<string> {
  const { narrator, say, now } = call;
  const span = { start: now - DAYS_REPLAYED * DAY, end: now };
  const followsSun = program.triggers.some(({ trigger }) => trigger === 'sun');
  const watched = [...entityIdsIn(program.triggers), ...(followsSun ? [SUN] : [])];
  const past = await Past.read([SUN, ...watched, ...entityIdsIn(program.conditions)], span, call);
  const firings = program.triggers.filter(isEnabled).map((trigger) => past.firings(trigger));
  if (firings.includes(undefined)) return say('review.cannot_replay');
  const verdicts = firings.flatMap((times = []) => times.map((at) => past.holds(program.conditions, at)));
  const count = verdicts.filter((verdict) => verdict !== false).length;
  const since = Math.max(span.start, ...watched.map((id) => past.of(id)[0]?.at ?? 0));
  const period =
    since > span.start + HOUR
      ? say('review.since', { when: narrator.moment(since, now) })
      : say('review.week');
  return say(
    count === 0 ? 'review.never' : verdicts.includes(undefined) ? 'review.at_most' : 'review.fired',
    { period, count },
  );
}

/** All that an admin should know before saying yes, as Markdown. */
export async function review(edit: Edit, call: Call, remarks: string[] = []): Promise<string> {
  const { narrator, say } = call;
  const before = edit.before && (await withEntityIds(edit.before, call));
  const after = edit.after && (await withEntityIds(edit.after, call));
  const heading = say(`review.${!after ? 'delete' : before ? 'change' : 'create'}`, { name: edit.name });
  const words = wordConfig(after ?? before ?? {}, narrator);
  if (!after) return [heading, ...words].join('\n\n');
  const program = programOf(after);
  const changes = before
    ? [[say('review.changes'), ...wordChanges(before, after, call).map((line) => `- ${line}`)].join('\n')]
    : [];
  const outlook = after.use_blueprint
    ? [say('review.opaque')]
    : [...(await wordWaysIn(program.actions, call)), await wordFrequency(program, call)];
  return [heading, ...words, ...changes, ...remarks, ...outlook].join('\n\n');
}
