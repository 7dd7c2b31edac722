import { text, url } from './fields.ts';

export const webSettings = {
  SEARXNG_URL: url('http://localhost:8080').optional().describe('A SearXNG server with the JSON format on.'),
  TAVILY_API_KEY: text().describe('Search through Tavily instead.'),
};
