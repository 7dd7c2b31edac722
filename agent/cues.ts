import { z } from 'zod';
import { languages, messageLanguages, readLanguageFile } from '../core/language.ts';
import { label, typedFor } from '../core/translate.ts';

const patterns = z.array(z.string());

const cuesFile = z.object({
  /** `$name` in a pattern stands for one of these words. */
  words: z.record(z.string(), z.string()),
  cues: z.object({
    yes: patterns,
    no: patterns,
    question: patterns,
    command: patterns,
    inquiry: patterns,
    follow_up: patterns,
    no_action: patterns,
    no_request: patterns,
    prohibition: patterns,
    statement: patterns,
    by_amount: patterns,
    taking_off: patterns,
    writing: patterns,
    article: patterns,
    claim: patterns,
    gave_up: patterns,
    about_tools: patterns,
  }),
  echo: z.string(),
  ordinals: patterns,
  groups: z.record(z.string(), z.string()),
  /** A key is one tool, or several with spaces between. */
  tools: z.record(z.string(), z.string()),
});

export type Cue = keyof z.infer<typeof cuesFile>['cues'];

const files = languages.map((language) => {
  const { words, cues, echo, ordinals, groups, tools } = readLanguageFile(language, 'cues.yaml', cuesFile);
  const compile = (pattern: string): RegExp =>
    new RegExp(
      pattern.replace(/\$([a-z]+)/g, (_all, name: string) => `(?:${words[name]})`),
      'iu',
    );
  return {
    cues: new Map(Object.entries(cues).map(([cue, list]) => [cue, list.map(compile)])),
    echo,
    ordinals: ordinals.map(compile),
    groups: Object.entries(groups).map(([group, pattern]) => ({ group, pattern: compile(pattern) })),
    tools: Object.entries(tools).map(([names, pattern]) => ({
      names: names.split(' '),
      pattern: compile(pattern),
    })),
  };
});

/** Words that add nothing to a receipt, in every language. */
export const ECHO_WORDS: string = files.map(({ echo }) => echo).join(' ');

/** Full-width punctuation, curly quotes and emphasis marks would each need a pattern of their own. */
function normalise(text: string): string {
  return text
    .slice(0, 8000)
    .normalize('NFKC')
    .replace(/[’‘]/g, "'")
    .replace(/[*_`]/g, '')
    .replace(/[ \t]+/g, ' ')
    .trim();
}

function bare(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\p{M}.,!¡\s]/gu, '')
    .toLowerCase();
}

function labelsOf(answer: string, ...keys: string[]): string[] {
  return messageLanguages
    .flatMap((language) => [...keys.map((key) => label(language, key)), ...typedFor(language, answer)])
    .map(bare);
}

/** Typing a button's label is as good as a tap, so a language needs no cues of its own to say yes or no. */
const LABELS: Partial<Record<Cue, string[]>> = {
  yes: labelsOf('yes', 'agent:guess.yes', 'questions:approve'),
  no: labelsOf('no', 'agent:guess.no', 'questions:deny'),
};

/** Every language is tried, since people mix them and a model may answer in the wrong one. */
export function hasCue(cue: Cue, text: string): boolean {
  const plain = normalise(text);
  if (LABELS[cue]?.includes(bare(plain))) return true;
  return files.some(({ cues }) => cues.get(cue)?.some((pattern) => pattern.test(plain)));
}

/** A status question, a "don't" or a report of the past, with no command beside it. */
export function asksForNoAction(text: string): boolean {
  return (hasCue('no_action', text) || hasCue('no_request', text)) && !hasCue('command', text);
}

/** 0 for "the first one"; undefined when the text is no ordinal. */
export function ordinalOf(text: string): number | undefined {
  const plain = normalise(text);
  return files
    .map(({ ordinals }) => ordinals.findIndex((pattern) => pattern.test(plain)))
    .find((at) => at >= 0);
}

/** Tool groups that the words point to. Offering them at once saves a model call; a wrong guess costs only tokens. */
export function likelyGroups(text: string): string[] {
  const plain = normalise(text);
  return files.flatMap(({ groups }) =>
    groups.filter(({ pattern }) => pattern.test(plain)).map(({ group }) => group),
  );
}

/** The tools within those groups that the words point to, likeliest first. */
export function likelyTools(text: string): string[] {
  const plain = normalise(text);
  return files.flatMap(({ tools }) =>
    tools.flatMap(({ names, pattern }) => (pattern.test(plain) ? names : [])),
  );
}
