import { DateTime } from 'luxon';
import { languageName } from '../core/language.ts';
import type { ChatMessage } from '../core/model.ts';
import type { ToolInfo } from '../core/tools.ts';
import { label } from '../core/translate.ts';
import { askUserInfo, loadToolsInfo, withDone } from './calls/loop-tools.ts';
import { systemPrompt } from './profiles.ts';
import type { Loop } from './state.ts';
import type { Work } from './work.ts';

const MAX_QUOTE_CHARS = 500;

/** Whatever changes from turn to turn comes last, so that the prefix stays the same. */
export async function promptOf(work: Work, loop: Loop, history: ChatMessage[]): Promise<ChatMessage[]> {
  const images = await imagesOf(work);
  return [
    { role: 'system', content: systemPrompt(loop.request.profile, work.deps.features) },
    ...history,
    { role: 'user', content: userMessageOf(work, loop), ...(images.length > 0 && { images }) },
    ...loop.messages,
  ];
}

export function userMessageOf(work: Work, loop: Loop): string {
  return `${loop.request.text}\n\n<context>\n${contextOf(work, loop)}\n</context>`;
}

/** The fixed tools first, then each group in the order it was added. */
export function toolsOf({ offer }: Work, loop: Loop): ToolInfo[] {
  const all = offer.tools;
  const inGroup = (name: string): ToolInfo[] => all.filter(({ group }) => group === name);
  const own = loop.request.profile.loadsTools
    ? [askUserInfo, loadToolsInfo(offer.groups, !loop.withheld)]
    : [];
  const [first = '', ...added] = loop.groups;
  return [...inGroup(first).map(withDone), ...own, ...added.flatMap(inGroup)].filter(
    ({ name }) => !loop.withheld?.includes(name),
  );
}

/** Small models sometimes open their answer by copying the block. */
export function withoutContext(work: Work, loop: Loop, answer: string): string {
  const given = new Set([
    '<context>',
    '</context>',
    ...contextOf(work, { ...loop, context: '' }).split('\n'),
  ]);
  const lines = answer.split('\n');
  return lines
    .filter((line) => !given.has(line.trim()))
    .join('\n')
    .trim();
}

export function homeTime({ deps }: Work, at: number): string {
  return DateTime.fromMillis(at, { zone: deps.home.timeZone, locale: 'en' }).toFormat('ccc yyyy-MM-dd HH:mm');
}

function contextOf(work: Work, loop: Loop): string {
  const { turn, deps } = work;
  const { person, input } = turn;
  const room = person.room && deps.home.areas.get(person.room)?.name;
  const message = input.kind === 'message' ? input : undefined;
  const lines = [
    `Now: ${homeTime(work, turn.startedAt)}, ${deps.home.timeZone}`,
    work.isStale && `The message was sent ${homeTime(work, turn.sentAt)}`,
    `From: ${JSON.stringify(person.name)} (${person.role})`,
    room && `Their own room: ${JSON.stringify(room)}`,
    message?.spoken
      ? 'This was spoken. Answer in one or two sentences, to be read aloud'
      : turn.conversation.address.isGroup && 'This is a group chat',
    message?.selection && `Selected on their screen: ${JSON.stringify(message.selection)}`,
    message?.quotedTurn?.own &&
      message.quote &&
      `They are replying to: ${JSON.stringify(message.quote.slice(0, MAX_QUOTE_CHARS))}`,
    loop.context,
    // Last, and after the message: anywhere earlier, a small model talks about a call instead of making it.
    loop.request.profile.loadsTools && nudgeFor(loop),
    label(turn.language, 'agent:answer_in', { language: languageName(turn.language) }),
  ];
  // Nothing inside the block may close it.
  return lines
    .filter(Boolean)
    .join('\n')
    .replace(/<(\/?context)/gi, '‹$1');
}

function nudgeFor({ advice, groups, request }: Loop): string {
  // A feature that hands over with tools of its own knows better what the message is.
  if (advice && request.profile.groups.length === 1) return advice;
  // Beside the fixed group, those that the words point to.
  if (groups.length > 1) return 'If one of your tools can answer it, respond with that tool call.';
  return 'If the message is about the home, respond with a tool call.';
}

async function imagesOf({ turn, deps }: Work): Promise<string[]> {
  if (turn.input.kind !== 'message' || !deps.model?.seesImages) return [];
  const images = turn.input.attachments?.filter(({ kind }) => kind === 'image') ?? [];
  const files = await Promise.all(images.map(({ id }) => deps.files.read(id)));
  return files.flatMap((file) =>
    file ? [`data:${file.mimeType};base64,${file.bytes.toString('base64')}`] : [],
  );
}
