import type { Scope } from '../../agent/feature.ts';
import { ModelError } from '../../core/model.ts';
import { clip } from '../../language/search/clip.ts';
import { estimateTokens } from '../../language/search/tokens.ts';
import { type Consultation, consult } from './consult.ts';
import type { Budget, Job } from './job.ts';
import { objectIn, stringsIn } from './loose-json.ts';

const MAX_REVISIONS = 2;
const MATERIAL_TOKENS = 8000;
const LEAST_MATERIAL_TOKENS = 500;
const ANSWER_TOKENS = 4000;
const LEAST_ANSWER_TOKENS = 800;
const INSTRUCTION_TOKENS = 250;
/** The instructions say so too, but a small model has forgotten them by the end of the material. */
const CITE = '\n\nAfter each fact put the number of its source, as [1].';

/** Drafts the report, or redrafts it from the evaluator's feedback. */
export async function writer(job: Job, scope: Scope, budget: Budget): Promise<Partial<Job>> {
  const again =
    job.draft &&
    `\n\nYour draft:\n${job.draft}\n\nWrite the whole report again, fixing this: ${job.feedback}`;
  const written = await withMaterial(job, scope, budget, 'writer', again + CITE);
  if (!written) return { next: 'report', shortfall: 'out_of_budget' };
  const { answer, tokens, truncated } = written;
  if (!answer || (truncated && job.draft)) return { next: 'report', tokens };
  const draft = answer.replace(/^```(?:markdown|md)?\n(.*)\n```$/s, '$1');
  return truncated
    ? { next: 'report', draft, tokens, shortfall: 'out_of_budget' }
    : { next: 'evaluator', draft, tokens };
}

/** Passes the draft, or sends it back, through the search if facts are missing. An unclear verdict passes. */
export async function evaluator(job: Job, scope: Scope, budget: Budget): Promise<Partial<Job>> {
  const judged = await withMaterial(job, scope, budget, 'evaluator', `\n\nDraft:\n${job.draft}`);
  if (!judged) return { next: 'report', shortfall: 'out_of_budget' };
  const { answer, tokens } = judged;
  const json = objectIn(answer) ?? { verdict: answer, feedback: answer };
  if (!/^\W*(verdict\W*)?(revise|fail)/i.test(String(json.verdict)))
    return { next: 'report', tokens, shortfall: undefined };
  if (job.revisions >= MAX_REVISIONS) return { next: 'report', tokens, shortfall: 'unresolved' };
  // The evaluator has read the material, and could carry a private part of it to a search engine.
  const searches = job.private ? [] : stringsIn(json.searches, 2);
  return {
    next: searches.length > 0 ? 'search' : 'writer',
    plan: { searches, home: [], library: [] },
    feedback: clip([json.feedback ?? 'Keep to the material and the request.'].flat().join('\n'), 300),
    revisions: job.revisions + 1,
    shortfall: 'unresolved',
    tokens,
  };
}

/** Consults the model with as much material as the budget and its context allow. Undefined if too little is left. */
async function withMaterial(
  job: Job,
  scope: Scope,
  budget: Budget,
  prompt: Consultation['prompts'][number],
  ending: string,
): Promise<Awaited<ReturnType<typeof consult>> | undefined> {
  const left = budget.tokens - job.tokens - INSTRUCTION_TOKENS - estimateTokens(job.request + ending);
  let room = Math.min(
    MATERIAL_TOKENS,
    left - Math.max(LEAST_ANSWER_TOKENS, Math.min(ANSWER_TOKENS, left / 3)),
  );
  if (room < LEAST_MATERIAL_TOKENS) return undefined;
  let maxTokens = Math.floor(Math.min(ANSWER_TOKENS, left - room));
  for (;;) {
    const text = `<material>\n${materialOf(job, room)}\n</material>\n\nRequest: ${job.request}${ending}`;
    try {
      return await consult(scope, job, { prompts: [prompt], text, maxTokens });
    } catch (error) {
      const overflowed = error instanceof ModelError && error.kind === 'overflow';
      if (!overflowed || room < 2 * LEAST_MATERIAL_TOKENS) throw error;
      room /= 2;
      maxTokens = Math.max(LEAST_ANSWER_TOKENS, Math.floor(maxTokens / 2));
    }
  }
}

/** Every source gets an equal share, so each number that the writer can cite is one that it saw. */
function materialOf({ sources, homeData }: Job, tokens: number): string {
  const parts = [
    ...homeData.map((data) => `From their home: ${data}`),
    ...sources.map(({ title, text }, at) => `[${at + 1}] ${title}\n${text.replace(/\[\d+\]/g, '')}`),
  ];
  return parts
    .map((part) => clip(part, Math.floor(tokens / parts.length)))
    .join('\n\n')
    .replace(/<(\/?material)/gi, '‹$1');
}
