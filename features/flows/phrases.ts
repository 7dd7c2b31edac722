import { z } from 'zod';
import { hasCue } from '../../agent/cues.ts';
import { languages, readLanguageFile } from '../../core/language.ts';
import type { MessageInput } from '../../core/turn.ts';
import { asksMore } from '../../language/afterthoughts.ts';
import { gistOf, JOINER } from '../../language/courtesy.ts';
import { findTimes, without } from '../../language/time/find.ts';
import { fold } from '../../language/words.ts';
import type { Flow } from './definition/flow.ts';

const phraseFile = z.strictObject({
  opening: z.string(),
  closing: z.string(),
  cancel: z.string(),
  cancel_first: z.string(),
  back: z.string(),
  agree: z.string(),
  aside: z.string(),
  before_request: z.string(),
  list: z.array(z.string()),
  export: z.array(z.string()),
  number_rewrites: z.array(z.tuple([z.string(), z.string()])),
});

const files = languages.map((language) => readLanguageFile(language, 'flows.yaml', phraseFile));
const anyOf = (key: Exclude<keyof z.infer<typeof phraseFile>, 'number_rewrites'>): string =>
  `(?:${files.flatMap((file) => file[key]).join('|')})`;

const SIGN = '[\\s,.;:!?~。、…]';
const OPENING = new RegExp(`^(?:${SIGN}(?<!\\.(?=\\d))|${anyOf('opening')})+`, 'iu');
const CLOSING = new RegExp(`(?:${SIGN}|${anyOf('closing')})$`, 'iu');
const whole = (source: string): RegExp => new RegExp(`^${source}(?:${SIGN}|${anyOf('closing')})*$`, 'iu');
const CANCEL = whole(`(?:${anyOf('opening')}${SIGN}*)?${anyOf('cancel')}`);
const CANCEL_FIRST = new RegExp(`^\\s*${anyOf('cancel_first')}[\\s\\p{P}]*`, 'iu');
const [BACK, AGREE] = [whole(anyOf('back')), whole(anyOf('agree'))];
const CLAUSE_BREAK = new RegExp(`[,;。]|\\. |${JOINER}|${anyOf('before_request')}`, 'giu');
const ASIDE = new RegExp(anyOf('aside'), 'iu');

/** Longer than any answer. Such a message is not matched against a flow's patterns at all. */
export const MAX_CHARS = 400;

export function tidy(text: string): string {
  return fold(text).replace(/\s+/g, ' ').trim();
}

/** Manners may follow a flow's own opening words, or a time that was cut out. */
export function withoutOpening(text: string): string {
  const rest = text.replace(OPENING, '');
  return rest.slice(gistOf(rest).start).replace(OPENING, '');
}

/** Without the polite and hesitant words around it. */
export function bare(text: string): string {
  let rest = withoutOpening(text);
  while (CLOSING.test(rest)) rest = rest.replace(CLOSING, '');
  return rest;
}

/** A number as it is spoken, in full. */
export function spelledOut(text: string): string {
  return files
    .flatMap(({ number_rewrites }) => number_rewrites)
    .reduce((words, [from, to]) => words.replace(new RegExp(from, 'iu'), to), text);
}

export function intentOf(text: string): 'cancel' | 'back' | 'yes' | 'no' | undefined {
  if (CANCEL.test(text)) return 'cancel';
  if (BACK.test(text)) return 'back';
  if (AGREE.test(text) || hasCue('yes', text)) return 'yes';
  return hasCue('no', text) ? 'no' : undefined;
}

/** What follows "never mind", if anything does. */
export function afterCancel(text: string): string | undefined {
  const even = text.normalize('NFKC');
  const rest = even.replace(CANCEL_FIRST, '');
  return rest !== even && bare(rest) && !CANCEL.test(rest) ? rest : undefined;
}

/** A question, an order or small talk. */
export function isAside(text: string): boolean {
  return ASIDE.test(text) || !/[\p{L}\p{N}]/u.test(text);
}

function timeless(text: string): string {
  return bare(without(text, findTimes(text)));
}

/** An order or a question, whatever time it opens with. */
export function isRequest(text: string): boolean {
  return timeless(text) !== '' && isAside(timeless(text));
}

/** Cut before a later request that has a time of its own: "…, remind me the day before" moves no appointment. */
export function beforeTimedRequest(text: string): [string, string] {
  const cut = [...text.matchAll(CLAUSE_BREAK)].find(({ index, 0: mark }) => {
    const [clause = ''] = text.slice(index + mark.length).split(CLAUSE_BREAK);
    return findTimes(clause).length > 0 && (isRequest(clause) || asksMore(`…, ${timeless(clause)}`));
  });
  return cut ? [text.slice(0, cut.index), text.slice(cut.index)] : [text, ''];
}

/** Makes a reader of "show my blood pressure" and "导出血压记录". */
export function logRequests(flows: Flow[]): (text: string) => { log: string; csv: boolean } | undefined {
  const requests = flows.flatMap(({ name, log }) =>
    (log?.called ?? []).flatMap(({ source }) =>
      (['list', 'export'] as const).map((kind) => ({
        log: name,
        csv: kind === 'export',
        pattern: whole(anyOf(kind).replaceAll('$log', () => `(?:${source})`)),
      })),
    ),
  );
  return (text) => requests.find(({ pattern }) => pattern.test(withoutOpening(text)));
}

/** Short, typed or spoken, and in no special mode. */
export function isPlain({ text, mode = 'agent', attachments = [] }: MessageInput): boolean {
  return mode === 'agent' && text.length <= MAX_CHARS && attachments.every(({ kind }) => kind === 'voice');
}
