import { DateTime } from 'luxon';
import { examplesFor } from '../../agent/basics.ts';
import type { Candidate, Feature, Reading } from '../../agent/feature.ts';
import { isSpoken } from '../../core/conversation.ts';
import type { Reply } from '../../core/reply.ts';
import { label, t } from '../../core/translate.ts';
import type { Turn } from '../../core/turn.ts';
import type { Host } from '../host.ts';
import { forecast } from './forecast.ts';
import { smallTalkIn, type Topic, topicOf } from './phrases.ts';
import { forecastAskedIn } from './weather.ts';

/** The time and the forecast; and manners, for when there is no model to make small talk. */
export function everyday({ config, home, clock }: Host): Feature {
  if (!config.HEARTH_RESOLVER) return { name: 'everyday' };
  const answer = (run: Candidate['run']): Reading[] => [{ unread: [], onlyReads: true, run }];
  return {
    name: 'everyday',
    read(said, { turn, model }) {
      const { language } = turn;
      // At once, or the resolver would mend "Hallo" into the hall.
      const typed = said.plain ? smallTalkIn(said, language) : undefined;
      // "Vale" may be a yes to what the model has just offered.
      if (typed === 'agreed' && model) return [{ unread: [], say: () => smallTalk(typed, turn) }];
      if (typed) return [{ unread: [], run: async () => smallTalk(typed, turn) }];
      const now = DateTime.fromMillis(clock.now(), { zone: home.timeZone, locale: language });
      const topic = topicOf(said);
      if (!topic) {
        const asked = forecastAskedIn(said, now);
        return asked ? answer((scope) => forecast(asked, now, scope)) : [];
      }
      if (topic === 'time' || topic === 'date') {
        const value = now.toFormat(label(language, `everyday:${topic}_format`));
        return answer(async () => ({ text: t(language, `everyday:${topic}`, { value }) }));
      }
      // Only a last resort: "good night" may be a scene, and "stop" the music.
      return [{ unread: [], say: () => smallTalk(topic, turn) }];
    },
  };
}

function smallTalk(topic: Topic, turn: Turn): Reply {
  const { language, conversation } = turn;
  if (topic === 'help' && isSpoken(conversation)) return { text: t(language, 'voice:help') };
  return { text: t(language, `everyday:${topic}`, { examples: examplesFor(turn) }) };
}
