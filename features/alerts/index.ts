import { carryOut } from '../../agent/carry-out.ts';
import type { Feature } from '../../agent/feature.ts';
import { SECOND } from '../../core/clock.ts';
import { t } from '../../core/translate.ts';
import { NOTICE_DUE } from '../../db/notices.ts';
import type { Plan } from '../../db/plan.ts';
import { isRetracted } from '../../language/afterthoughts.ts';
import { mayWithhold } from '../../language/people.ts';
import type { Host } from '../host.ts';
import { attentionTool } from './briefing/attention.ts';
import { BRIEF, briefing, type Outlooks } from './briefing/briefing.ts';
import { briefingsOf, readBriefing } from './briefing/read.ts';
import { announceTool } from './family/announce.ts';
import { sendMessageTool, tellOfUndelivered, UNDELIVERED } from './family/messages.ts';
import { answerWhom, readAnnouncement, readMessage, SEND } from './family/read.ts';
import { readAboutAlert } from './incidents/read.ts';
import { answerAlertTool, withoutHiddenSensors } from './incidents/tools.ts';
import { HazardWatcher } from './incidents/watcher.ts';
import { answerTime } from './later.ts';
import { deliverNotice } from './notices/deliver.ts';
import { listenForNotices } from './notices/listen.ts';
import { noticeTools } from './notices/tools.ts';
import { nudging } from './nudges/job.ts';
import { releaseHeld } from './post.ts';
import { applyRemedy } from './remedies.ts';
import { alertsPage, changeSetting } from './settings/page.ts';
import { limitsOf, quietHoursIn } from './settings/read.ts';
import { settingTools } from './settings/tool.ts';

/** Wording that other features own. */
interface Borrowed {
  outlooks: Outlooks;
  wordPlan(plan: Plan, language: string, now: number): string;
}

/** Everything that Hearth says without being spoken to first. */
export function alerts(host: Host, { outlooks, wordPlan }: Borrowed): Feature {
  return {
    name: 'alerts',
    tools: {
      name: 'alerts',
      groups: { family: 'message people, announce, what needs attention, quiet hours' },
      tools: [
        sendMessageTool(host),
        announceTool(host),
        attentionTool(host),
        answerAlertTool(host),
        ...noticeTools(host),
        ...settingTools(host),
      ],
    },
    jobs: [
      new HazardWatcher(host),
      listenForNotices(host),
      nudging(host),
      { what: 'send what waited for quiet hours to end', everyMs: 2 * SECOND, run: () => releaseHeld(host) },
    ],
    commands: {
      async alerts({ args }, scope) {
        const { person, language, startedAt } = scope.turn;
        const action = quietHoursIn(args.trim());
        if (action) return carryOut(scope, action);
        if (args.trim()) return { text: t(language, 'alerts:settings.usage'), status: 'failed' };
        const plans = await briefingsOf(person.id, host);
        return alertsPage(
          plans.map((plan) => ({ plan, text: wordPlan(plan, language, startedAt) })),
          host,
          scope,
        );
      },
    },
    buttons: {
      alerts: ({ data }, scope) => changeSetting(data, host, scope),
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
    events: {
      [NOTICE_DUE]: ({ payload }, scope) => deliverNotice(payload, host, scope),
      [BRIEF]: (_input, scope) => briefing('brief', outlooks, host, scope),
      [SEND]: ({ payload }, scope) => carryOut(scope, { name: 'send_message', args: payload }),
      [UNDELIVERED]: async ({ payload }, { turn }) => tellOfUndelivered(payload, turn.language),
    },
    async read(said, glance) {
      if (!host.config.HEARTH_RESOLVER) return [];
      const quiet = quietHoursIn(said.gist);
      if (quiet) return [{ unread: [], run: (scope) => carryOut(scope, quiet) }];
      return [
        ...(await readAboutAlert(said, glance, host)),
        ...readBriefing(said, outlooks, host),
        ...(await readMessage(said, glance, host)),
        ...readAnnouncement(said, glance, host),
        ...limitsOf(said, glance.turn.language),
      ];
    },
    review({ call }, { text, earlier = '' }) {
      if (!['send_message', 'announce'].includes(call.name)) return undefined;
      // Neither can be taken back, so the writer sees it first.
      const isDoubtful = [earlier, text].some((said) => mayWithhold(said) || isRetracted(said));
      return isDoubtful ? { kind: 'doubtful' } : undefined;
    },
    answer: async (answer, scope) =>
      (await answerWhom(answer, host, scope)) ?? answerTime(answer, answer.question.resume, scope),
    async prepare(original) {
      const input = withoutHiddenSensors(original, host.home);
      return input && { input };
    },
  };
}
