import { paragraphs } from '../../agent/reply/lists.ts';
import { keepLinks, markdownLink } from '../../agent/sources/links.ts';
import { escapeMarkdown } from '../../core/markdown.ts';
import type { Files, Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { clip } from '../../language/search/clip.ts';
import type { Job, Source } from './job.ts';
import { topicOf } from './progress.ts';

/** More than this is tiring in a chat, and close to what one Telegram message holds. */
const LONG_CHARS = 3000;
const SUMMARY_TOKENS = 300;
const CITATION = /( ?)[[【]\^?(\d{1,2}(?:\s*[,，、]\s*\d{1,2})*)[\]】](?!\()/g;

/** The reply that ends a job. Code writes the list of sources, from what was really read. */
export async function reportOf(job: Job, files: Files, owner: string): Promise<Reply> {
  const { language, sources, shortfall } = job;
  const say = (key: string): string => t(language, `research:${key}`);

  if (sources.length === 0) {
    return { text: say(shortfall === 'search_failed' ? shortfall : 'nothing_found'), status: 'failed' };
  }
  const { body, cited } = checkCitations(job.draft, sources);
  const list = [t(language, 'modes:sources'), ...cited.map(sourceLine)].join('\n');
  if (!body)
    return { text: paragraphs(say('nothing_written'), list), status: 'failed', private: job.private };

  const caveat = shortfall !== undefined && shortfall !== 'search_failed' && say(shortfall);
  const text = paragraphs(body, caveat, list);
  if (text.length <= LONG_CHARS) return { text, private: job.private };
  const name = `${topicOf(job)
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .slice(0, 50)
    .replace(/^-|-$/g, '')}.md`;
  const file = await files.save(
    owner,
    { kind: 'document', name, mimeType: 'text/markdown' },
    Buffer.from(`${text}\n`),
  );
  return { text: paragraphs(summaryOf(body), caveat, say('attached')), files: [file], private: job.private };
}

/** Numbers the sources in the order they are cited. Numbers and links that point at nothing read are dropped. */
function checkCitations(draft: string, sources: Source[]): { body: string; cited: Source[] } {
  const cited: Source[] = [];
  const mark = (number: string): string => {
    const source = sources[Number(number) - 1];
    if (source && !cited.includes(source)) cited.push(source);
    return source ? `\\[${cited.indexOf(source) + 1}\\]` : '';
  };
  const fetched = sources.flatMap(({ url }) => url ?? []);
  const body = keepLinks(withoutOwnList(draft).replace(/(\[\d{1,2}\])\([^\s)]*\)/g, '$1'), fetched).replace(
    CITATION,
    (_whole, space: string, numbers: string) => {
      const marks = numbers.split(/\D+/).map(mark).join('');
      return marks && space + marks;
    },
  );
  return { body: body.trim(), cited: cited.length > 0 ? cited : sources };
}

/** A model may end with its own list of sources, under a heading, although it was told not to. */
function withoutOwnList(draft: string): string {
  const lines = draft.trimEnd().split('\n');
  const last = lines.findLastIndex((line) => line.trim() && !/^\s*(?:[-*] )?\[\d+\]/.test(line));
  if (last === lines.length - 1 || last < 0) return draft;
  const isHeading = /^(#|\*\*)|[:：]\s*$/.test(lines[last] ?? '');
  return lines.slice(0, isHeading ? last : last + 1).join('\n');
}

function sourceLine({ title, url }: Source, at: number): string {
  return `${at + 1}. ${url ? markdownLink({ title, url }) : escapeMarkdown(title)}`;
}

/** The writer opens with the answer. Its marks point into a list that the summary does not have. */
function summaryOf(body: string): string {
  const blocks = body.replace(/^#.*$/gm, '').split(/\n\s*\n/);
  const opening =
    blocks.map((block) => block.trim()).find((block) => block && !/^\*\*[^*]*\*\*$/.test(block)) ?? body;
  return clip(opening.replace(/ ?\\\[\d+\\\]/g, ''), SUMMARY_TOKENS);
}
