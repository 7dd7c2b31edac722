import { DateTime } from 'luxon';
import type { Feature } from '../../agent/feature.ts';
import type { Clock } from '../../core/clock.ts';
import type { Home } from '../../core/home.ts';
import { label, t } from '../../core/translate.ts';
import { calendar, forecast } from './outlook.ts';
import { topicOf } from './phrases.ts';

/** The time, the forecast and the calendar; and manners, for when there is no model to make small talk. */
export function everydayFeature(home: Pick<Home, 'timeZone'>, clock: Clock): Feature {
  return {
    name: 'everyday',
    async message({ text, mode = 'agent', attachments }, scope) {
      const asked = mode === 'agent' && !attachments?.length ? topicOf(text) : undefined;
      if (!asked) return undefined;
      const { topic, stretch = 'week' } = asked;
      const { language } = scope.turn;
      const now = DateTime.fromMillis(clock.now(), { zone: home.timeZone, locale: language });
      switch (topic) {
        case 'time':
        case 'date': {
          const value = now.toFormat(label(language, `everyday:${topic}_format`));
          return { text: t(language, `everyday:${topic}`, { value }) };
        }
        case 'forecast':
          return forecast(stretch, now, scope);
        case 'calendar':
          return calendar(stretch, now, scope);
        default: {
          // Later features still get their look: "good night" may be a scene, and "stop" the music.
          const examples = t(language, 'basics:examples');
          return { handoff: true, fallback: { text: t(language, `everyday:${topic}`, { examples }) } };
        }
      }
    },
  };
}
