import { label } from '../../core/translate.ts';
import { domainOf, services, servicesOf } from '../../home/actions/services.ts';
import { succeeded, wentWell } from '../calls/outcomes.ts';
import { asksForNoAction, hasCue } from '../cues.ts';
import type { ActionOutcome } from '../feature.ts';
import type { Loop } from '../state.ts';
import type { Ledger } from '../work.ts';

export type Fault = 'empty' | 'stalling' | 'helpless' | 'unfounded_claim';

/** "They are now the cheapest" in a longer answer explains something; it does not confirm an order. */
const CONFIRMATION_CHARS = 240;

const TOOL_MENTION = /(?:the )?`?([\w-]+)`?(?: tool\b| function\b| ?工具| (?=\p{sc=Han}))?/giu;

type Asked = Partial<Pick<Loop, 'namesDevices' | 'offered' | 'groups'>> & { request: { text: string } };
type Known = Pick<Ledger, 'outcomes' | 'checkpoint'>;

/** What is wrong with the model's last word, if anything. */
export function faultIn(answer: string, asked: Asked, known: Known): Fault | undefined {
  const request = asked.request.text;
  if (writesOf(known).length > 0) return undefined;
  if (!answer.trim()) return known.outcomes.some(({ notice }) => notice) ? undefined : 'empty';
  if (sentencesOf(answer).some((sentence) => claims(sentence, answer, request, known)))
    return 'unfounded_claim';
  if (speaksOfTools(answer, asked)) return 'stalling';
  if (known.outcomes.length > 0) return undefined;
  if (answer.length <= CONFIRMATION_CHARS && hasCue('stalling', answer)) return 'stalling';
  // A question is safe to hold to a call, since the gate lets it change nothing.
  const hasTools = asked.namesDevices || (asked.groups ?? []).length > 1 || asksForNoAction(request);
  return hasTools && hasCue('helpless', answer) ? 'helpless' : undefined;
}

/** An answer from what was read, without the paragraphs in which it goes on to act out a call. */
export function beforeToolTalk(answer: string, asked: Asked, { outcomes }: Known): string {
  const paragraphs = answer.split('\n\n');
  const at = paragraphs.findIndex((paragraph) => speaksOfTools(paragraph, asked));
  return at > 0 && outcomes.some(succeeded) ? paragraphs.slice(0, at).join('\n\n') : answer;
}

/**
 * "Based on the search_entities tool, it is at 15%" is a sound answer, but for its opening. An opening
 * that says more than that may hold a fact, so it loses the tool's name alone.
 */
export function withoutCredit(answer: string, asked: Asked, { outcomes }: Known, language: string): string {
  const [opening = ''] = /^[^,，。.\n]{1,120}(?:[,，] ?|[:：](?= *\n))/.exec(answer) ?? [];
  const tool = speaksOfTools(opening, asked) && toolNamedIn(opening, asked);
  const wasRead = outcomes.some((o) => o.call.name === tool && o.effect === 'read' && succeeded(o));
  if (!wasRead) return answer;
  const reword = (mention: string, name: string): string =>
    name === tool ? label(language, 'agent:the_search') : mention;
  const kept = hasCue('credit', opening) ? '' : opening.replace(TOOL_MENTION, reword);
  const rest = kept + answer.slice(opening.length);
  return rest.charAt(0).toUpperCase() + rest.slice(1);
}

/** It describes a call, or repeats reflexion's advice, to someone who did not ask how Hearth works. */
export function speaksOfTools(text: string, asked: Asked): boolean {
  const namesTool = toolNamedIn(text, asked) !== undefined;
  const namesService = (text.match(/\b[a-z_]+\.[a-z_]+/g) ?? []).some(isService);
  return (
    (namesTool || namesService || hasCue('tool_talk', text)) && !hasCue('about_tools', asked.request.text)
  );
}

/** The first that it names. A tool with a name of one word, such as `remember`, is also plain English. */
export function toolNamedIn(text: string, { offered = [] }: Asked): string | undefined {
  return offered
    .filter((name) => name.includes('_') && text.includes(name))
    .sort((a, b) => text.indexOf(a) - text.indexOf(b))[0];
}

const SERVICE_NAMES = new Set([...services.keys()].map((name) => name.split('.')[1]));

/** Also one that its domain lacks, as in `light.media_play`. */
function isService(name: string): boolean {
  return servicesOf(domainOf(name)).length > 0 && SERVICE_NAMES.has(name.split('.')[1]);
}

/**
 * The model's answer without anything it says about actions: only code says "done". After a write
 * that did not fully work, no wording can be trusted to agree with the receipt, so all that stays
 * is the answer to a question asked alongside.
 */
export function withoutClaims(answer: string, asked: Asked, known: Known): string {
  const request = asked.request.text;
  const writes = writesOf(known);
  if (writes.length === 0) return keep(answer, (sentence) => !claims(sentence, answer, request, known));

  const answersQuestion =
    hasCue('question', request) && known.outcomes.some((o) => o.effect === 'read' && succeeded(o));
  const allWell = writes.every(wentWell);
  if (!allWell && !answersQuestion) return '';
  const names = writes.flatMap(({ receipts = [] }) => receipts.map(({ name }) => name.toLowerCase()));
  return keep(answer, (sentence) => {
    if (speaksOfTools(sentence, asked)) return false;
    if (hasCue('own_claim', sentence) || hasCue('failure_claim', sentence)) return false;
    const aboutWrite = saysDone(sentence) || names.some((name) => sentence.toLowerCase().includes(name));
    return !aboutWrite || (allWell && answersQuestion && /\d/.test(sentence));
  });
}

/** Writes that the person will be told of. A call that was merely malformed never happened. */
function writesOf({ outcomes }: Known): ActionOutcome[] {
  return outcomes.filter(({ effect, failure }) => effect === 'write' && failure?.kind !== 'bad_input');
}

function claims(sentence: string, answer: string, request: string, known: Known): boolean {
  // A question claims nothing, but what comes before its last comma may.
  const stated = /[?？]\s*$/.test(sentence) ? sentence.replace(/[^,，]*$/, '') : sentence;
  const commanded = hasCue('command', request) || known.outcomes.some(({ effect }) => effect === 'write');
  if (!commanded && hasCue('writing', request)) return false;
  if (hasCue('own_claim', stated)) return commanded || !recalls(request, known);
  if (asksForNoAction(request)) return false;
  if (commanded) return answer.length > CONFIRMATION_CHARS ? hasCue('done_claim', stated) : saysDone(stated);
  // After a read, "it has been turned on" reports; with nothing read, it can only be made up.
  const isBare = known.outcomes.length === 0 && answer.length <= CONFIRMATION_CHARS;
  return isBare && !hasCue('question', request) && hasCue('done_claim', stated);
}

function saysDone(sentence: string): boolean {
  return hasCue('done_claim', sentence) || hasCue('result_claim', sentence);
}

/** "Did you turn it off?" may truthfully be answered "I turned it off" when an earlier turn did. */
function recalls(request: string, { checkpoint }: Known): boolean {
  const acted = checkpoint.exchanges
    .flat()
    .some(
      (message) => message.role === 'assistant' && message.calls?.some(({ name }) => name === 'call_service'),
    );
  return acted && hasCue('question', request);
}

function keep(text: string, wanted: (sentence: string) => boolean): string {
  return sentencesOf(text).filter(wanted).join('').trim();
}

/** The pieces join up to the whole text again. */
function sentencesOf(text: string): string[] {
  return text.split(/(?<=(?<!\b(?:Dr|Mr|Mrs|Ms|St|e\.g|i\.e))[.!?] +|[。！？\n])(?![ \n])/);
}
