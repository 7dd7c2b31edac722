import { text, url } from './fields.ts';

export const modelSettings = {
  OPENAI_BASE_URL: url('http://localhost:11434/v1')
    .optional()
    .describe('Any OpenAI-compatible server. OpenAI itself if unset.'),
  OPENAI_API_KEY: text().describe("That server's key, if it wants one."),
  OPENAI_MODEL: text().describe('The model. Without one, only the resolver answers.'),
};
