import type { Household, Member } from '../../support/household.ts';
import { callTool } from '../../support/model/index.ts';

export function serviceCall(name: string, entity_id: string | string[], data?: object) {
  const [domain, service] = name.split('.');
  return callTool('call_service', { domain, service, entity_id, data });
}

/** Has the model make one service call for someone, and add nothing. */
export function order(house: Household, who: Member, ...call: Parameters<typeof serviceCall>) {
  house.model.script(({ results }) => (results.length > 0 ? '' : serviceCall(...call)));
  return who.say('please do it');
}

/** Has the model ask `explain_change` and repeat its sentence. */
export async function why(
  house: Household,
  who: Member,
  entity_id: string,
  state?: string,
  text = 'why did that happen?',
) {
  house.model.script(({ results: [result] }) =>
    result
      ? (JSON.parse(result).sentence ?? JSON.parse(result).error)
      : callTool('explain_change', { entity_id, state }),
  );
  return (await who.say(text)).text;
}
