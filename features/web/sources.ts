import type { Finished } from '../../agent/feature.ts';
import { addressesIn, keepLinks, markdownLink } from '../../agent/sources/links.ts';
import { t } from '../../core/translate.ts';
import { hitsOf, pageOf } from '../../mcp/servers/web/outcomes.ts';

const LISTED = 3;

export function usedWeb({ outcomes }: Finished): boolean {
  return outcomes.some(({ call }) => call.name === 'web_search' || call.name === 'read_page');
}

/** The answer with only the links that a tool returned or the person wrote, and with sources if it has none. */
export function withSources({ reply, outcomes, exchange }: Finished, language: string): string {
  const returned = outcomes.filter(({ failure }) => !failure);
  const read = returned.flatMap((outcome) => pageOf(outcome) ?? []);
  const hits = returned.flatMap(hitsOf);
  const seen = [exchange?.asked, ...returned.flatMap(({ text, notice }) => [text, notice?.text])].join(' ');
  const text = keepLinks(reply.text, [...[...read, ...hits].map(({ url }) => url), ...addressesIn(seen)]);
  const links = new Map((read.length > 0 ? read : hits).map((link) => [link.url, `- ${markdownLink(link)}`]));
  if (links.size === 0 || reply.status || addressesIn(text).length > 0) return text;
  const heading = t(language, read.length > 0 ? 'modes:sources' : 'modes:search_results');
  return [text, '', heading, ...[...links.values()].slice(0, LISTED)].join('\n');
}
