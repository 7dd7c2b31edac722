import { plainText } from '../../core/markdown.ts';
import { operator } from '../../core/person.ts';
import { Rules } from '../../db/rules.ts';
import type { Rule, RuleDraft } from '../../home/policy/rule.ts';
import { draftOf, type RuleTerms } from '../../home/policy/terms.ts';
import { describeRule, readBackNotes, type Wording } from '../../home/policy/wording.ts';
import type { DashboardContext } from '../context.ts';
import type { WordedRule } from '../contract/index.ts';
import { notFound } from '../errors.ts';
import type { Handlers } from '../handlers.ts';
import { wordingOf } from './wording.ts';

type Names = 'listRules' | 'previewRule' | 'addRule' | 'removeRule' | 'whatIf' | 'setProtected';

export function ruleHandlers(context: DashboardContext): Handlers<Names> {
  const { storage, clock, workspace } = context;
  const rules = new Rules(storage.db, storage.bus);
  const draftFrom = (terms: RuleTerms, wording: Wording): RuleDraft =>
    draftOf(terms, { ...wording, writer: operator, now: clock.now() });
  const worded = (rule: Rule, wording: Wording): WordedRule => ({
    ...rule,
    text: plainText(describeRule(rule, wording)),
    expired: rule.expiresAt !== undefined && rule.expiresAt <= clock.now(),
  });
  return {
    async listRules({ language }) {
      const [policy, wording] = await Promise.all([rules.load(), wordingOf(context, language)]);
      return {
        rules: policy.rules.map((rule) => worded(rule, wording)),
        protected: [...policy.protectedIds].map((id) => ({
          id,
          name: wording.home.entities.get(id)?.name ?? id,
        })),
      };
    },
    async previewRule({ body, language }) {
      const wording = await wordingOf(context, language);
      const draft = draftFrom(body, wording);
      const role = draft.role ?? wording.people.find(({ id }) => id === draft.person)?.role;
      return {
        text: plainText(describeRule(draft, wording)),
        notes: readBackNotes(draft, role, wording).map(plainText),
      };
    },
    async addRule({ body, language }) {
      const wording = await wordingOf(context, language);
      return worded(await rules.add(draftFrom(body, wording), operator.id), wording);
    },
    async removeRule({ id }) {
      const rule = (await rules.load()).rules.find((each) => String(each.id) === id);
      if (!rule) throw notFound('rule');
      await rules.remove(rule.id);
      return { ok: true };
    },
    whatIf: async ({ body, language }) => (await workspace()).whatIf(body, language),
    async setProtected({ id, body }) {
      // A device that has left the home can still be taken off the list.
      await rules.setProtected(body.protected ? (await workspace()).entityCalled(id).id : id, body.protected);
      return { ok: true };
    },
  };
}
