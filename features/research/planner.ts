import type { Scope } from '../../agent/feature.ts';
import { t } from '../../core/translate.ts';
import { consult } from './consult.ts';
import type { Brief, ResearchPlan } from './job.ts';
import { objectIn, stringsIn } from './loose-json.ts';

export interface Planned {
  brief: Brief & { plan: ResearchPlan };
  /** The planner would rather ask this first. */
  question?: string;
  /** The words given as a change were about something else. */
  unrelated: boolean;
}

/** Room for a model that reasons first. */
const MAX_TOKENS = 1500;
const LIST_ITEM = /(?<=^\s*(?:[-*]|\d+[.)、])\s*).+/gm;

/**
 * Always gives a plan: when the model's answer is of no use, the request itself is the search.
 * The planner sees nothing of the home, so nothing of the home can reach a search engine.
 */
export async function makePlan(
  scope: Scope,
  brief: Brief,
  { mayAsk, change }: { mayAsk?: boolean; change?: string } = {},
): Promise<Planned> {
  const today = new Date(scope.turn.startedAt).toISOString().slice(0, 10);
  const reply = change ? `\nPlan: ${JSON.stringify(brief.plan)}\nTheir reply: ${change}` : '';
  const { answer, tokens } = await consult(scope, brief, {
    prompts: change ? ['planner', 'change'] : mayAsk ? ['planner', 'may_ask'] : ['planner'],
    text: `Today: ${today}\nRequest: ${brief.request}${reply}`,
    maxTokens: MAX_TOKENS,
  });
  const json = objectIn(answer) ?? { searches: answer.replace(/\*\*|["“”`]/g, '').match(LIST_ITEM) };
  const searches = stringsIn(json.searches ?? json.queries ?? json.search, 4);
  const request = change ? `${brief.request}\n${change}` : brief.request;
  const plan = {
    searches: searches.length > 0 ? searches : [request.replace(/\s+/g, ' ').slice(0, 200)],
    home: stringsIn(json.home, 2),
    library: stringsIn(json.library, 2),
  };
  scope.trace({ type: 'plan_made', plan: JSON.stringify(plan) });
  return {
    brief: { ...brief, request, plan, tokens },
    question: mayAsk && searches.length === 0 ? stringsIn(json.question, 1)[0] : undefined,
    unrelated: String(json.unrelated) === 'true',
  };
}

export function wordPlan({ searches, home, library }: ResearchPlan, language: string): string {
  const lines = (key: string, queries: string[]): string[] =>
    queries.map((query) => t(language, `research:plan.${key}`, { query }));
  return [...lines('search', searches), ...lines('home', home), ...lines('library', library)].join('\n');
}
