import type { Person } from '../../core/person.ts';
import type { PreparedCall } from '../../core/tools.ts';
import { t } from '../../core/translate.ts';
import { paragraphs } from '../reply/lists.ts';
import type { Work } from '../work.ts';
import { summaryOf } from './cards.ts';

/** Nobody follows a longer list of names by ear. */
const MAX_SPOKEN_CHARS = 120;
const UNCHECKED = 'agent:condition_unchecked';

/** What an approval says of its calls to one reader, as Markdown. */
export interface Wording {
  language: string;
  what: string;
  remarks: string[];
}

export function wordingOf(calls: PreparedCall[], language: string): Wording {
  return { language, what: summaryOf(calls), remarks: calls.flatMap(({ remark }) => remark || []) };
}

/** Many devices are counted, and the remarks come first, so that the question is the last thing heard. */
export function spokenWording(calls: PreparedCall[], language: string): Wording {
  if (calls.some((call) => call.private)) return { language, what: '', remarks: [] };
  const { what, remarks } = wordingOf(calls, language);
  const isShort = (text: string): boolean => text.length <= MAX_SPOKEN_CHARS;
  const count = new Set(calls.flatMap(({ steps = [] }) => steps.map(({ entityId }) => entityId))).size;
  const isCounted = !isShort(what) && count > 1 && calls.every(({ steps }) => steps);
  const parts = isCounted
    ? [t(language, 'voice:devices', { count }), ...remarks.filter(isShort)]
    : [what, ...remarks];
  return { language, what: paragraphs(...parts), remarks: [] };
}

/** For the admins, in the asker's language and then in each of theirs. Only the gateway can word a call, so it is asked again. */
export async function wordingsOf(work: Work, calls: PreparedCall[], admins: Person[]): Promise<Wording[]> {
  const { turn, deps } = work;
  const forAdmins = (worded: PreparedCall[], language: string): Wording =>
    wordingOf(
      worded.map((call) => ({ ...call, summary: call.adminSummary ?? call.summary })),
      language,
    );
  const wordings = [forAdmins(calls, turn.language)];
  // The one remark that is the turn's own, and that the gateway cannot repeat.
  const isUnchecked = calls.some(({ remark }) => remark?.includes(t(turn.language, UNCHECKED)));
  for (const { language } of admins) {
    if (!language || wordings.some((each) => each.language === language)) continue;
    const caller = { ...work.caller(), turn: { ...turn, language }, trace: () => {} };
    const worded = await Promise.all(calls.map((call) => deps.gateway.recheck(call, caller)));
    if (worded.some(({ verdict }) => verdict === 'refuse')) continue;
    const wording = forAdmins(worded, language);
    if (isUnchecked) wording.remarks.push(t(language, UNCHECKED));
    wordings.push(wording);
  }
  return wordings;
}
