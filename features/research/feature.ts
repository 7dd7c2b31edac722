import { z } from 'zod';
import { hasCue } from '../../agent/cues.ts';
import type { Feature, Scope } from '../../agent/feature.ts';
import { currentModel } from '../../agent/model-choice.ts';
import { webRefusal } from '../../agent/sources/access.ts';
import { isHomeCommand, isVague } from '../../agent/sources/wording.ts';
import { conversationOf } from '../../core/conversation.ts';
import { derivedId } from '../../core/ids.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import { ModelError } from '../../core/model.ts';
import type { Role } from '../../core/person.ts';
import type { Files, Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import type { MessageInput } from '../../core/turn.ts';
import { type Brief, type Budget, briefSchema, jobSchema } from './job.ts';
import { makePlan, type Planned, wordPlan } from './planner.ts';
import { progress, topicOf } from './progress.ts';

export interface ResearchOptions {
  webRoles: Role[];
  /** Show the plan, and wait for a go-ahead. */
  review: boolean;
  budget: Budget;
  files: Files;
}

const EVENT = 'research';
const CHOICES = ['start', 'change', 'cancel'];

/** What the person's next words are. */
const waitingSchema = z.object({
  brief: briefSchema,
  review: z.boolean(),
  for: z.enum(['subject', 'verdict', 'change']),
});
type Waiting = z.infer<typeof waitingSchema>;

/** /deep. The plan is agreed in the chat, and the job then runs in a lane of its own. */
export function researchFeature(options: ResearchOptions): Feature {
  async function begin(input: Omit<MessageInput, 'kind'>, scope: Scope): Promise<Reply> {
    const refusal = webRefusal(options.webRoles, scope);
    if (refusal) return refusal;
    const { id, language } = scope.turn;
    const model = input.model ?? currentModel(scope);
    const brief = {
      request: input.text.trim(),
      language,
      key: `research:${derivedId(id)}`,
      model,
      tokens: 0,
    };
    const review = options.review || input.approveTools === true;
    const ask = (text: string): Promise<Reply> => askFor({ brief, review, for: 'subject' }, text, scope);
    if (isVague(brief.request)) return ask(t(language, 'modes:ask.deep'));
    if (!review) return start(brief, scope);
    const planned = await makePlan(scope, brief, { mayAsk: true });
    return planned.question ? ask(escapeMarkdown(planned.question)) : offer(planned, scope);
  }

  return {
    name: 'research',
    isListed: (_command, scope) => !webRefusal(options.webRoles, scope),
    commands: { deep: ({ args }, scope) => begin({ text: args }, scope) },
    receive: async (input, scope) => (input.mode === 'deep' ? begin(input, scope) : undefined),
    answer: ({ question, value, text }, scope) =>
      carryOn(waitingSchema.parse(question.resume), value, text, scope),
    events: { [EVENT]: ({ payload }, scope) => run(briefSchema.parse(payload), scope, options) },
  };
}

function askFor(waiting: Waiting, text: string, scope: Scope): Promise<Reply> {
  const values = waiting.for === 'verdict' ? CHOICES : [];
  const choices = values.map((value) => ({
    value,
    label: label(waiting.brief.language, `research:${value}`),
  }));
  return scope.ask({ text, choices, resume: waiting });
}

function offer({ brief }: Planned, scope: Scope): Promise<Reply> {
  const { language, plan } = brief;
  const title = t(language, 'research:plan.title', { topic: topicOf(brief) });
  const text = `${title}\n${wordPlan(plan, language)}\n\n${t(language, 'research:plan.review')}`;
  return askFor({ brief, review: true, for: 'verdict' }, text, scope);
}

async function carryOn(
  waiting: Waiting,
  value: string | undefined,
  text: string,
  scope: Scope,
): Promise<Reply | undefined> {
  const { brief } = waiting;
  if (value === 'cancel' || hasCue('no', text)) return { text: t(brief.language, 'research:cancelled') };
  if (value === 'start' || (waiting.for === 'verdict' && hasCue('yes', text))) return start(brief, scope);
  if (value === 'change')
    return askFor({ ...waiting, for: 'change' }, t(brief.language, 'research:what_to_change'), scope);
  if (isHomeCommand(text)) return undefined;
  if (waiting.for === 'subject') {
    const request = isVague(brief.request) ? text : `${brief.request}\n${text}`;
    const clearer = { ...brief, request, language: scope.turn.language };
    return waiting.review ? offer(await makePlan(scope, clearer), scope) : start(clearer, scope);
  }
  // With the model down, the words are better left to whatever can answer without it.
  const planned = await makePlan(scope, brief, { change: text }).catch((error) => {
    if (!(error instanceof ModelError) || waiting.for === 'change') throw error;
  });
  return !planned || (planned.unrelated && waiting.for === 'verdict') ? undefined : offer(planned, scope);
}

function start(brief: Brief, { turn, enqueue }: Scope): Reply {
  const conversation = conversationOf(turn.conversation.address, turn.person.id, 'research');
  enqueue({ conversation, key: brief.key, input: { kind: 'event', name: EVENT, payload: brief } });
  return progress(brief, 'queued');
}

async function run(brief: Brief, scope: Scope, { budget, files }: ResearchOptions): Promise<Reply> {
  const end = (stage: string): void =>
    scope.deliver({ to: scope.turn.conversation.address, reply: progress(brief, stage) });
  const resumed = jobSchema.safeParse(scope.resumeFrom).data;
  const job = resumed ?? jobSchema.parse({ ...brief, next: brief.plan ? 'search' : 'planner' });
  try {
    const { runJob } = await import('./graph.ts');
    const reply = await runJob(job, { scope, budget, files });
    end(reply.status === 'failed' ? 'failed' : 'done');
    return reply;
  } catch (error) {
    // Whoever took the /stop has said "Stopped" already.
    end('failed');
    throw error;
  }
}
