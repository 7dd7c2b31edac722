import { carryOut } from '../../agent/carry-out.ts';
import type { Feature } from '../../agent/feature.ts';
import { SECOND } from '../../core/clock.ts';
import { NOTICE_DUE } from '../../db/notices.ts';
import type { Host } from '../host.ts';
import { Sentinel } from './incidents/sentinel.ts';
import { answerAlertTool, withoutHiddenSensors } from './incidents/tools.ts';
import { deliverNotice } from './notices/deliver.ts';
import { listenForNotices } from './notices/listen.ts';
import { noticeTools } from './notices/tools.ts';
import { releaseHeld } from './post.ts';
import { applyRemedy } from './remedies.ts';

/** Everything that Hearth says without being spoken to first. */
export function alerts(host: Host): Feature {
  return {
    name: 'alerts',
    tools: { name: 'alerts', tools: [answerAlertTool(host), ...noticeTools(host)] },
    jobs: [
      new Sentinel(host),
      listenForNotices(host),
      { what: 'send what waited for quiet hours to end', everyMs: 2 * SECOND, run: () => releaseHeld(host) },
    ],
    buttons: {
      alert({ data }, scope) {
        const [, answer, id] = data.split(':');
        return carryOut(scope, { name: 'answer_alert', args: { id, answer } });
      },
      notice({ data }, scope) {
        const [, id, button] = data.split(':');
        return carryOut(scope, { name: 'press_notice_button', args: { id, button: Number(button) } });
      },
      remedy: ({ data }, scope) => applyRemedy(data, host.home, scope),
    },
    events: { [NOTICE_DUE]: ({ payload }, scope) => deliverNotice(payload, host, scope) },
    async prepare(original) {
      const input = withoutHiddenSensors(original, host.home);
      return input && { input };
    },
  };
}
