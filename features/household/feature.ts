import type { Feature, Handler } from '../../agent/feature.ts';
import { t } from '../../core/translate.ts';
import type { CommandInput } from '../../core/turn.ts';
import { HouseholdError } from '../../home/policy/vocabulary.ts';
import { type Command, entrances, invite, people, protect, rules } from './admin.ts';
import { ASK_BUTTON, acceptOffer, offerToAsk } from './offer.ts';
import { language, me, room } from './self.ts';
import type { HouseholdDeps } from './tools/define.ts';
import { WITHDRAW_BUTTON } from './tools/people.ts';

const MAX_ARGS = 200;

function forAdmins<Input>(handler: Handler<Input>): Handler<Input> {
  return async (input, scope) => {
    if (scope.turn.person.role !== 'admin') return { text: t(scope.turn.language, 'household:adminsOnly') };
    const handled = await handler(input, scope);
    return handled && 'handoff' in handled ? handled : handled && { ...handled, private: true };
  };
}

/** The commands for people, invites and rules. None needs a model. */
export function householdFeature(deps: HouseholdDeps): Feature {
  const handlerOf =
    (command: Command): Handler<CommandInput> =>
    async ({ args }, scope) => {
      try {
        if (args.length > MAX_ARGS) throw new HouseholdError('long', { max: MAX_ARGS });
        return await command(args.trim(), scope, deps);
      } catch (error) {
        if (error instanceof HouseholdError) return { text: error.reply(scope.turn.language) };
        throw error;
      }
    };
  const adminCommands = {
    invite: forAdmins(handlerOf(invite)),
    people: forAdmins(handlerOf(people)),
    rules: forAdmins(handlerOf(rules)),
    protect: forAdmins(handlerOf(protect)),
    entrances: forAdmins(handlerOf(entrances)),
  };
  return {
    name: 'household',
    isListed: (command, { turn }) => turn.person.role === 'admin' || !(command in adminCommands),
    commands: {
      me: handlerOf(me),
      room: handlerOf(room),
      language: handlerOf(language),
      ...adminCommands,
    },
    finish: offerToAsk,
    buttons: {
      [ASK_BUTTON]: acceptOffer,
      [WITHDRAW_BUTTON]: forAdmins(async ({ data }, { turn }) => {
        const withdrawn = await deps.household.invites.withdraw(data.slice(WITHDRAW_BUTTON.length + 1));
        return { text: t(turn.language, withdrawn ? 'household:invite.withdrawn' : 'household:invite.gone') };
      }),
    },
  };
}
