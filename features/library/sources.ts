import { z } from 'zod';
import type { Finished, Scope } from '../../agent/feature.ts';
import { bullets } from '../../agent/reply/lists.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Reply } from '../../core/reply.ts';
import type { ToolOutcome } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';
import { termsOf } from '../../language/search/terms.ts';

const LISTED = 3;

const passage = z.object({ page: z.number().optional(), text: z.string() });
const found = z.array(passage.extend({ document: z.string() }));
const read = z.object({ document: z.string(), passages: z.array(passage) });
type Source = z.infer<typeof found>[number];

/** Lists, under a model's answer, the passages that it read and drew on. */
export async function attachSources(
  { route, reply, outcomes, exchange }: Finished,
  { turn }: Scope,
): Promise<Reply | undefined> {
  if (route !== 'model' || reply.status) return undefined;
  const used = drawnOn(outcomes.flatMap(passagesOf), reply.text, exchange?.asked ?? '');
  const lines = used.map(({ document, page }) =>
    page ? t(turn.language, 'library:source_page', { document, page }) : escapeMarkdown(document),
  );
  if (lines.length === 0) return undefined;
  const list = bullets([...new Set(lines)]);
  return { ...reply, text: `${reply.text}\n\n${t(turn.language, 'modes:sources')}\n${list}` };
}

function passagesOf({ call, data }: ToolOutcome): Source[] {
  if (call.name === 'search_library') return found.safeParse(data).data ?? [];
  const whole = call.name === 'read_document' ? read.safeParse(data).data : undefined;
  return whole?.passages.map((each) => ({ ...each, document: whole.document })) ?? [];
}

/** The fewest passages that hold what the answer says beyond the question, the one that holds most first. */
function drawnOn(sources: Source[], answer: string, question: string): Source[] {
  const asked = new Set(termsOf(question));
  let wanted = [...new Set(termsOf(answer))].filter((term) => !asked.has(term));
  const held = sources.map((source) => ({
    source,
    terms: new Set(termsOf(`${source.document} ${source.text}`)),
  }));
  const used: Source[] = [];
  while (used.length < LISTED) {
    const [best] = held
      .map((each) => ({ ...each, count: wanted.filter((term) => each.terms.has(term)).length }))
      .sort((a, b) => b.count - a.count);
    // After the first, one shared word is chance.
    if (!best || best.count < (used.length === 0 ? 1 : 2)) break;
    used.push(best.source);
    wanted = wanted.filter((term) => !best.terms.has(term));
  }
  return used;
}
