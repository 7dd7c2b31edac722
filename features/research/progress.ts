import type { Reply } from '../../core/reply.ts';
import { t } from '../../core/translate.ts';
import { clip } from '../../language/search/clip.ts';
import type { Brief } from './job.ts';

export function topicOf({ request }: Brief): string {
  return clip(request.replace(/\s*\n\s*/g, ' – '), 40);
}

/** The job's one progress message. It names nothing that was found, so a group may see it. */
export function progress(brief: Brief, stage: string, count = 0): Reply {
  const { language, key } = brief;
  const values = { topic: topicOf(brief), stage: t(language, `research:stage.${stage}`, { count }) };
  return { text: t(language, 'research:progress', values), key };
}
