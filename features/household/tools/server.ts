import { z } from 'zod';
import { privateAddress } from '../../../core/conversation.ts';
import { DEFAULT_LANGUAGE } from '../../../core/language.ts';
import { plainText } from '../../../core/markdown.ts';
import { hasExpired } from '../../../core/person.ts';
import { defineTool, type Tool, ToolError, type ToolServer } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import type { Outbox } from '../../../db/outbox.ts';
import { describePerson, describeRule } from '../../../home/policy/wording.ts';
import { type HouseholdDeps, wordingFor } from './define.ts';
import { peopleTools } from './people.ts';
import { ruleTools } from './rules.ts';

export const MAX_REQUEST = 300;

/** Queued for each admin whom a request did not reach. */
export const RELAY_UNDELIVERED = 'request_undelivered';
export const relayed = z.object({ key: z.string(), chatIds: z.array(z.string()) });
type Relayed = z.infer<typeof relayed>;

function listHousehold(deps: HouseholdDeps): Tool {
  return defineTool({
    name: 'list_household',
    description: 'The people, the numbered permission rules and the protected devices.',
    input: z.object({}),
    effect: 'read',
    group: 'household',
    roles: ['admin'],
    private: true,
    async run(_args, { language }) {
      const wording = await wordingFor(deps, language);
      const { rules, protectedIds } = await deps.household.rules.load();
      const data = {
        people: wording.people.map((person) => `${person.id}: ${plainText(describePerson(person, wording))}`),
        rules: rules.map((rule) => `${rule.id}: ${plainText(describeRule(rule, wording))}`),
        protected: [...protectedIds],
      };
      return { data, private: true };
    },
  });
}

/** The honest way round a refusal: it carries words to the admins, and changes no right. */
function askAdmins({ household, clock }: HouseholdDeps, outbox: Outbox): Tool {
  return defineTool({
    name: 'ask_admins',
    description:
      "Pass the writer's request to the admins when the rules refuse it. It grants nothing. The writer confirms.",
    input: z.object({
      request: z.string().trim().min(1).max(MAX_REQUEST).describe("In the writer's own words"),
    }),
    effect: 'write',
    group: 'admins',
    roles: ['member', 'child', 'guest'],
    confirm: true,
    summarise: ({ request }, { language }) => t(language, 'household:request.ask', { request }),
    async run({ request }, { person, language, conversation, turnId, callId }) {
      const key = `relayed:${turnId}:${callId}`;
      const deliveries = (await household.people.list()).flatMap((admin) => {
        const to = privateAddress(admin.id);
        if (!to || admin.role !== 'admin' || hasExpired(admin, clock.now())) return [];
        const text = t(admin.language ?? DEFAULT_LANGUAGE, 'household:request.relayed', {
          name: person.name,
          request,
        });
        return [{ to, reply: { text, key } }];
      });
      if (deliveries.length === 0) {
        throw new ToolError('fatal', 'No admin is on Telegram.', t(language, 'household:request.nobody'));
      }
      const payload: Relayed = { key, chatIds: deliveries.map(({ to }) => to.chatId) };
      const ifUndelivered = { conversation, name: RELAY_UNDELIVERED, payload };
      for (const { to, reply } of deliveries) await outbox.add({ to, reply: { ...reply, ifUndelivered } });
      return { data: { sent: deliveries.length }, notice: { text: t(language, 'household:request.sent') } };
    },
  });
}

export function householdServer(deps: HouseholdDeps, outbox: Outbox): ToolServer {
  return {
    name: 'household',
    groups: { household: 'invite people, who may use what', admins: 'ask the admins for permission' },
    tools: [listHousehold(deps), ...peopleTools(deps), ...ruleTools(deps), askAdmins(deps, outbox)],
  };
}
