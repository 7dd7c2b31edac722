import { text, url } from './fields.ts';

export const memorySettings = {
  EMBEDDINGS_BASE_URL: url('http://localhost:11434/v1')
    .optional()
    .describe('An OpenAI-compatible embeddings server. Without it, recall is lexical.'),
  EMBEDDINGS_API_KEY: text().describe("That server's key, if it wants one."),
  EMBEDDINGS_MODEL: text().describe('The embedding model.'),
};
