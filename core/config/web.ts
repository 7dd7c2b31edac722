import { z } from 'zod';
import { roles } from '../person.ts';
import { credential, flag, list, url, whole } from './fields.ts';

const host = z
  .string()
  .refine(
    (value) => !value.includes('/') && URL.canParse(`http://${value}`),
    'use a host, such as wiki.lan:8080',
  );

export const webSettings = {
  SEARXNG_URL: url('http://localhost:8080').optional().describe('A SearXNG server with the JSON format on.'),
  TAVILY_API_KEY: credential().describe('Search through Tavily instead.'),
  TAVILY_BASE_URL: url('https://api.tavily.com')
    .default('https://api.tavily.com')
    .describe("Tavily's address."),
  HEARTH_WEB_ROLES: list(z.enum(roles, { error: `use any of ${roles.join(', ')}` }))
    .transform((chosen) => (chosen.length > 0 ? chosen : ['admin', 'member']))
    .describe('The roles that may use the web. Admins and members if unset.'),
  HEARTH_WEB_ALLOWED_HOSTS: list(host).describe(
    'Hosts whose pages may be read although their address is private, each as `host` or `host:port`.',
  ),
  HEARTH_WEB_SECONDS: whole(15, 1, 120).describe(
    'Time for one search, or for fetching and reading one page.',
  ),
  HEARTH_WEB_PAGE_KB: whole(3000).describe('The largest page that is read.'),
  HEARTH_RESEARCH_REVIEW: flag(true).describe('`off` starts /deep without showing the plan first.'),
  HEARTH_RESEARCH_TOKENS: whole(60_000, 4000).describe('Model tokens for one /deep job.'),
  HEARTH_RESEARCH_CALLS: whole(36, 4).describe('Searches, pages and other tool calls for one /deep job.'),
};
