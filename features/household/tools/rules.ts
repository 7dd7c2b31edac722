import { z } from 'zod';
import { plainText } from '../../../core/markdown.ts';
import type { Tool } from '../../../core/tool-server.ts';
import { t } from '../../../core/translate.ts';
import { wayIn } from '../../../home/policy/classes.ts';
import { findEntity } from '../../../home/policy/lookup.ts';
import { draftOf, ruleTerms, words } from '../../../home/policy/terms.ts';
import { HouseholdError } from '../../../home/policy/vocabulary.ts';
import { describeRule, readBackNotes } from '../../../home/policy/wording.ts';
import { confirmedTool, type HouseholdDeps, wordingFor } from './define.ts';

export function ruleTools(deps: HouseholdDeps): Tool[] {
  const { household, home, clock, meant } = deps;
  return [
    confirmedTool({
      name: 'add_rule',
      description:
        'Allow, deny or require approval for someone already in the household. For a newcomer use invite_person. The admin confirms.',
      input: ruleTerms,
      async propose(terms, { language, person }) {
        const wording = await wordingFor(deps, language);
        const draft = draftOf(terms, { ...wording, writer: person, now: clock.now(), meant });
        const rule = describeRule(draft, wording);
        const role = draft.role ?? wording.people.find(({ id }) => id === draft.person)?.role;
        return {
          summary: [t(language, 'household:rule.add', { rule }), ...readBackNotes(draft, role, wording)].join(
            '\n',
          ),
          async apply() {
            const { id } = await household.rules.add(draft, person.id);
            const text = t(language, 'household:rule.added', { id, rule });
            return { data: { id, rule: plainText(rule) }, notice: { text } };
          },
        };
      },
    }),
    confirmedTool({
      name: 'remove_rule',
      description: 'Remove a rule by its number. The admin confirms.',
      input: z.object({ id: z.number().int() }),
      async propose({ id }, { language }) {
        const found = (await household.rules.load()).rules.find((rule) => rule.id === id);
        if (!found) throw new HouseholdError('rule', { id });
        const rule = describeRule(found, await wordingFor(deps, language));
        return {
          summary: t(language, 'household:rule.remove', { id, rule }),
          async apply() {
            await household.rules.remove(id);
            return { data: { removed: id }, notice: { text: t(language, 'household:rule.removed', { id }) } };
          },
        };
      },
    }),
    confirmedTool({
      name: 'protect_device',
      description:
        'Have calls to many devices at once leave this one alone, or stop doing so. The admin confirms.',
      input: z.object({ device: words, protected: z.boolean().default(true) }),
      async propose(args, { language }) {
        const { id, name } = findEntity(home, args.device, 'use', meant(args.device));
        const key = args.protected ? 'household:protect' : 'household:unprotect';
        return {
          summary: t(language, `${key}.ask`, { name }),
          async apply() {
            await household.rules.setProtected(id, args.protected);
            return {
              data: { id, protected: args.protected },
              notice: { text: t(language, `${key}.done`, { name }) },
            };
          },
        };
      },
    }),
    confirmedTool({
      name: 'mark_way_in',
      description:
        'Say whether a switch, button or cover opens a door or gate, and so needs approval. The admin confirms.',
      input: z.object({ device: words, is_way_in: z.boolean() }),
      async propose({ device, is_way_in }, { language }) {
        // A script can reach a device that is not exposed, and its id is the only way to name that.
        const entity = home.entities.get(device) ?? findEntity(home, device, 'use', meant(device));
        const { id, name } = entity;
        if (wayIn(entity)) throw new HouseholdError('classed', { name });
        const key = is_way_in ? 'household:entrances.add' : 'household:entrances.remove';
        return {
          summary: t(language, `${key}.ask`, { name }),
          async apply() {
            await household.rules.setWayIn(id, is_way_in);
            return { data: { id, is_way_in }, notice: { text: t(language, `${key}.done`, { name }) } };
          },
        };
      },
    }),
  ];
}
