import { z } from 'zod';
import type { Action, ActionOutcome, Scope } from '../../agent/feature.ts';
import { label } from '../../core/translate.ts';
import { hitsOf, pageOf } from '../../mcp/servers/web/outcomes.ts';
import type { Budget, Job, Source } from './job.ts';

const PAGES = { first: 6, revising: 2 };
const SENSORS = 4;
const PASSAGES = 2;

const passages = z.array(z.object({ document: z.string(), page: z.number().optional(), text: z.string() }));

/** Runs the plan's searches together, then reads what they found. Every call here is a read. */
export async function search(job: Job, scope: Scope, budget: Budget): Promise<Partial<Job>> {
  const { searches = [], home = [], library = [] } = job.plan ?? {};
  const outcomes: ActionOutcome[] = [];
  const left = (): number => budget.calls - job.calls - outcomes.length;
  let cutShort = false;
  const act = async (actions: Action[], allowed = left()): Promise<ActionOutcome[]> => {
    cutShort ||= actions.length > allowed;
    const done = await scope.act(actions.slice(0, Math.max(0, allowed)));
    outcomes.push(...done);
    return done.filter(({ failure }) => !failure);
  };

  // Half the calls are kept back, since a search is of no use until its pages are read.
  const found = await act(
    [
      ...searches.map((query) => ({ name: 'web_search', args: { query } })),
      ...home.map((keyword) => ({ name: 'search_entities', args: { keyword } })),
      ...library.map((query) => ({ name: 'search_library', args: { query } })),
    ],
    Math.floor(left() / 2),
  );
  const devices = named(found, 'search_entities').filter(({ text }) => /\w\.\w/.test(text));
  const unread = candidates(found, job.tried);
  const about = [job.request, ...searches].join(' ');
  const wanted = job.draft ? PAGES.revising : PAGES.first;
  const pages = new Map<string, Source>();
  const tried = [...job.tried];
  // A second round makes up for pages that could not be read.
  for (let round = 0; round < 2; round++) {
    const urls = unread.splice(0, wanted - pages.size);
    tried.push(...urls);
    const read = await act(urls.map((url) => ({ name: 'read_page', args: { url, about } })));
    for (const page of read.flatMap((outcome) => pageOf(outcome) ?? [])) {
      if (!job.sources.some(({ url }) => url === page.url)) pages.set(page.url, page);
    }
  }
  const statistics = await act(statisticsFor(devices));

  const sources = [...job.sources, ...pages.values(), ...passagesIn(found, job.language)];
  const searched = named(found, 'web_search').length > 0;
  return {
    next: sources.length > 0 ? 'writer' : 'report',
    calls: job.calls + outcomes.length,
    tried,
    sources,
    homeData: [...job.homeData, ...[...statistics, ...devices].map(({ text }) => text)],
    private: job.private || outcomes.some((outcome) => outcome.private === true),
    shortfall: cutShort ? 'out_of_budget' : (job.shortfall ?? (searched ? undefined : 'search_failed')),
  };
}

function named(outcomes: ActionOutcome[], tool: string): ActionOutcome[] {
  return outcomes.filter(({ call }) => call.name === tool);
}

/** The best hit of each search, then the second of each, and so on. */
function candidates(found: ActionOutcome[], tried: string[]): string[] {
  const ranked = found.flatMap((outcome) => hitsOf(outcome).map(({ url }, rank) => ({ url, rank })));
  const urls = ranked.sort((a, b) => a.rank - b.rank).map(({ url }) => url);
  return [...new Set(urls)].filter((url) => !tried.includes(url));
}

function statisticsFor(devices: ActionOutcome[]): Action[] {
  const ids = new Set(devices.flatMap(({ text }) => text.match(/\bsensor\.\w+/g)?.slice(0, SENSORS) ?? []));
  return [...ids].map((id) => ({
    name: 'get_statistics',
    args: { entity_id: id, start: '365d', period: 'month' },
  }));
}

function passagesIn(found: ActionOutcome[], language: string): Source[] {
  const rows = named(found, 'search_library').flatMap(
    ({ data }) => passages.safeParse(data).data?.slice(0, PASSAGES) ?? [],
  );
  return [...new Map(rows.map((row) => [row.text, row])).values()].map(({ document, page, text }) => ({
    title: page ? label(language, 'research:page', { document, page }) : document,
    text,
  }));
}
