import type { Feature } from '../agent/feature.ts';
import { actions } from './actions/index.ts';
import { alerts } from './alerts/index.ts';
import { approvals } from './approvals/index.ts';
import { assist, assistOfHome } from './assist/index.ts';
import { attention } from './attention/index.ts';
import { automations } from './automations/index.ts';
import { agendaOf } from './calendar/agenda.ts';
import { calendar } from './calendar/index.ts';
import { cameras } from './cameras/index.ts';
import { charts } from './charts/index.ts';
import { conditions } from './conditions/index.ts';
import { control, resolver } from './control/index.ts';
import { denials } from './denials/index.ts';
import { forecast } from './everyday/forecast.ts';
import { everyday } from './everyday/index.ts';
import { flows } from './flows/index.ts';
import { history } from './history/index.ts';
import type { Host } from './host.ts';
import { household } from './household/index.ts';
import { library } from './library/index.ts';
import { lists } from './lists/index.ts';
import { media } from './media/index.ts';
import { memory } from './memory/index.ts';
import { names } from './names/index.ts';
import { plans } from './plans/index.ts';
import { wordPlan } from './plans/wording.ts';
import { playing } from './playing/index.ts';
import { research } from './research/index.ts';
import { tokens } from './tokens/index.ts';
import { web } from './web/index.ts';

/** Every feature, in the order in which they get to look at a message. */
export function featuresOf(given: Omit<Host, 'features'>): Feature[] {
  const host: Host = { ...given, features: () => features };
  const [formOpening, forms] = flows(host);
  const features: Feature[] = [
    media(host),
    library(host),
    web(host),
    research(host),
    actions(host),
    automations(host),
    control(host),
    household(host),
    tokens(host),
    alerts(host, {
      outlooks: {
        weather: (now, scope) => forecast({ days: [{ first: now, last: now }], extras: [] }, now, scope),
        calendar: agendaOf,
      },
      wordPlan,
    }),
    formOpening,
    plans(host),
    conditions(host),
    history(host),
    playing(host),
    cameras(host),
    names(host),
    charts(host),
    forms,
    assist(host),
    everyday(host),
    lists(host),
    resolver(host),
    calendar(host),
    ...memory(host, wordPlan),
    assistOfHome(host),
    approvals(host),
    attention(host),
    denials(host),
  ];
  return features;
}
