import type { DashboardContext } from '../context.ts';
import type { RouteName } from '../contract/index.ts';
import type { Handlers } from '../handlers.ts';
import { actionHandlers } from './actions.ts';
import { alertHandlers } from './alerts.ts';
import { approvalHandlers } from './approvals.ts';
import { attentionHandlers } from './attention.ts';
import { automationHandlers } from './automations.ts';
import { caseHandlers } from './cases.ts';
import { ontologyHandlers } from './ontology.ts';
import { overviewHandlers } from './overview.ts';
import { peopleHandlers } from './people.ts';
import { planHandlers } from './plans.ts';
import { rerunHandlers } from './reruns.ts';
import { ruleHandlers } from './rules.ts';
import { sessionHandlers } from './sessions.ts';
import { setupHandlers } from './setup.ts';
import { tokenHandlers } from './tokens.ts';
import { turnHandlers } from './turns.ts';

/** A handler for every route of the contract, except those for signing in. */
export function handlersOf(
  context: DashboardContext,
): Handlers<Exclude<RouteName, 'signIn' | 'getSignIn' | 'signOut'>> {
  return {
    ...actionHandlers(context),
    ...alertHandlers(context),
    ...approvalHandlers(context),
    ...attentionHandlers(context),
    ...automationHandlers(context),
    ...caseHandlers(context),
    ...ontologyHandlers(context),
    ...overviewHandlers(context),
    ...peopleHandlers(context),
    ...planHandlers(context),
    ...rerunHandlers(context),
    ...ruleHandlers(context),
    ...sessionHandlers(context),
    ...setupHandlers(context),
    ...tokenHandlers(context),
    ...turnHandlers(context),
  };
}
