import { escapeMarkdown } from '../../core/markdown.ts';
import type { AssistantMessage, ModelCall } from '../../core/model.ts';
import type { Reply } from '../../core/reply.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { type Ruled, raise } from '../calls/gate.ts';
import { ASK_USER, askUserArgs, LOAD_TOOLS, loadToolsArgs, splitDone } from '../calls/loop-tools.ts';
import { madeByModel, refused, signatureOf } from '../calls/outcomes.ts';
import { review, sendBack } from '../calls/review.ts';
import { MODEL } from '../questions/answers.ts';
import { askToClarify } from '../questions/ask.ts';
import type { Loop, LoopState, Update } from '../state.ts';
import type { Work } from '../work.ts';

const MAX_CHOICES = 8;

/** Rules on each of the model's calls, and raises the questions they need. It never touches the home. */
export async function gate(work: Work, { loop }: LoopState): Promise<Update> {
  const calls = (loop.messages.at(-1) as AssistantMessage).calls ?? [];
  // A model that asks is not sure, so the calls beside its question do not run.
  const question = await questionIn(work, loop, calls);
  if (question) return { loop: { ...loop, messages: loop.messages.slice(0, -1) }, reply: question };

  const room = toolCallLimit(work, loop) - madeByModel(work.ledger.outcomes).length;
  const tools = new Map(work.offer.tools.map((tool) => [tool.name, tool]));
  const split = calls.map((call) => splitDone(call, tools.get(call.name)));
  const batch: Ruled[] = [];
  for (const [at, { call }] of split.entries()) {
    const over =
      at >= room &&
      refused(call, { kind: 'fatal', message: 'The limit of tool calls is reached', reply: '' });
    const ruled: Ruled = over || (await ruleOn(work, loop, call, batch));
    if (ruled.verdict === 'ask')
      await raise(work, [ruled], needsModelAfter(ruled) ? loop.request : undefined);
    batch.push(ruled);
  }
  const corrected = [...loop.corrected, ...batch.flatMap(({ sentBack }) => sentBack ?? [])];
  return { batch, loop: { ...loop, corrected, isDone: split.at(-1)?.done } };
}

export function toolCallLimit({ deps }: Work, { request }: Loop): number {
  return Math.min(deps.limits.toolCalls, request.profile.budget?.toolCalls ?? Number.POSITIVE_INFINITY);
}

/** Receipts say all there is to say about a write to the home. Any other result needs putting into words. */
function needsModelAfter({ effect, steps, reason }: Ruled): boolean {
  return effect === 'read' || (reason === 'every_call' && !steps);
}

async function questionIn(work: Work, { request }: Loop, calls: ModelCall[]): Promise<Reply | undefined> {
  const asked = askUserArgs.safeParse(
    calls.find(({ name, defect }) => name === ASK_USER && !defect)?.args,
  ).data;
  if (!asked) return undefined;
  const choices = [...new Set(asked.options.filter(Boolean))]
    .slice(0, MAX_CHOICES)
    .map((label) => ({ label, value: label }));
  const resume = [request.earlier, request.text].join('\n').trim();
  return askToClarify(work, MODEL, { text: escapeMarkdown(asked.question), choices, resume });
}

async function ruleOn(
  work: Work,
  loop: Loop,
  { defect, ...call }: ModelCall,
  batch: Ruled[],
): Promise<Ruled> {
  const wrong = (message: string): PreparedCall => refused(call, { kind: 'bad_input', message });
  if (defect) return wrong(`The call was not run: ${defect}`);
  if (call.name === ASK_USER) return wrong('question is required');
  if (call.name === LOAD_TOOLS && loop.request.profile.loadsTools) return loadTools(work, call);

  const group = work.offer.tools.find(({ name }) => name === call.name)?.group;
  if (!loop.request.profile.loadsTools && !loop.groups.includes(group ?? '')) {
    return wrong(`There is no tool ${call.name} here`);
  }
  const prepared = await work.deps.gateway.prepare(call, work.caller({ fromModel: true }));
  if (prepared.verdict === 'refuse') return prepared;
  const objection = objectionTo(work, loop, prepared, batch);
  if (objection) return sendBack(work, prepared, objection);
  // A third-party server's own text can do no harm through that same server that the server could not do alone.
  const tainted = prepared.effect === 'write' && loop.taint.some((source) => source !== group);
  return review(work, loop, prepared, tainted ? 'outside_text' : undefined);
}

/** What this turn has against a call that the policy would let through. */
function objectionTo(work: Work, loop: Loop, prepared: PreparedCall, batch: Ruled[]): string | undefined {
  const signature = signatureOf(prepared.call);
  const same = work.ledger.outcomes.filter(({ call }) => signatureOf(call) === signature);
  if (same.filter(({ failure }) => failure).length >= 2)
    return 'This call has failed twice and is not tried again';
  if (loop.taint.length > 0 && inventsAddress(loop, prepared)) {
    return 'Use only a web address that the person, a search or a page gave, exactly as it was given';
  }
  if (prepared.effect === 'read') return undefined;

  if (loop.request.profile.readOnly) return 'Nothing can be changed in this mode';
  const sent = same.some(({ failure }) => !failure || failure.kind === 'outcome_unknown');
  const twin = batch.some(({ call, verdict }) => verdict !== 'refuse' && signatureOf(call) === signature);
  return sent || twin ? 'This call was already made in this turn and is not repeated' : undefined;
}

/** A hostile page could have the model put the household's data into an address on the page's own server. */
function inventsAddress({ request, context, messages }: Loop, { call }: PreparedCall): boolean {
  const { url } = call.args as { url?: unknown };
  if (typeof url !== 'string') return false;
  const given = [
    request.text,
    context,
    ...messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  ];
  return !given.some((text) => text.includes(url.replace(/^https?:\/\/|\/$/g, '')));
}

function loadTools({ offer }: Work, call: ModelCall): Ruled {
  const group = loadToolsArgs.safeParse(call.args).data?.group;
  const names = offer.groups.map(({ name }) => name);
  if (!group || !names.includes(group)) {
    return refused(call, { kind: 'bad_input', message: `group must be one of: ${names.join(', ')}` });
  }
  const loaded = offer.tools.filter((tool) => tool.group === group);
  const text = JSON.stringify({ loaded: loaded.slice(0, 25).map(({ name }) => name) });
  const outcome = { call, effect: 'read' as const, data: group, text };
  return { call, effect: 'read', verdict: 'allow', summary: call.name, outcome };
}
