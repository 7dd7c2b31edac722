import type { Profile } from '../../agent/profile.ts';

export const directProfile: Profile = {
  name: 'direct',
  instructions:
    'You have no tools for this message. Answer from what you know. If it needs the home or the web, say that you cannot see them in this mode.',
  groups: [],
  loadsTools: false,
};

export const webProfile: Profile = {
  name: 'web',
  instructions: [
    'Answer from the web. If the request is too vague to search for, ask one short question instead.',
    'Plan one to three different searches inside <thinking> tags, then call web_search for all of them at once.',
    'If the snippets are not enough, call read_page on the best results, together, with `about`.',
    'Then answer, and link each fact to its page as [title](url). Say so if the pages disagree or do not tell.',
  ].join('\n'),
  groups: ['web'],
  loadsTools: false,
  readOnly: true,
  budget: { steps: 6, toolCalls: 12 },
};
