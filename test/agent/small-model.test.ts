import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { type Household, startHousehold } from '../support/household.ts';
import { callTool } from '../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ env: { HEARTH_RESOLVER: 'off' } });
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const lightOff = callTool('call_service', {
  domain: 'light',
  service: 'turn_off',
  entity_id: 'light.kitchen_light',
});
// Summaries are written off the reply path, with no tools.
const requests = () => house.model.requests.filter(({ tools }) => tools.length);
const choices = () => requests().map(({ body }) => body.tool_choice);

describe('a model that talks instead of calling', () => {
  it.each([
    ['describes the call', 'Tool call: call_service with the domain "light".'],
    ['explains a service', "The 'light.media_play' service is wrong; light.turn_off is the one."],
    ['denies having tools', "I'm sorry, but I cannot control physical devices."],
    ['claims the result', 'The light is now off.'],
  ])('is held to a call when it %s', async (_how, words) => {
    house.model.queue(words, lightOff, 'Done.');
    expect((await house.dad.say('turn off the kitchen light')).text).toBe('Turned off Kitchen Light.');
    expect(choices()).toEqual([undefined, 'required', undefined]);
  });

  it('has a write carried out that it printed with no name', async () => {
    house.model.queue(
      '[{"done": true, "domain": "light", "service": "turn_off", "entity_id": "light.kitchen_light"}]',
    );
    expect((await house.dad.say('it is broad daylight, turn off the kitchen light')).text).toBe(
      'Turned off Kitchen Light.',
    );
    expect(requests()).toHaveLength(1);
  });

  it('never passes on the arguments that it prints for an order', async () => {
    const printed = `${'There is no tool for it. '.repeat(12)}[{"service": "turn_off", "entity_id": "light.kitchen_light"}]`;
    house.model.queue(printed, printed);
    expect((await house.dad.say('turn off the kitchen light')).text).toBe(
      "I haven't changed anything.\n\nI couldn't put an answer together. Please try asking another way.",
    );
    expect(choices()).toEqual([undefined, 'required']);
  });

  it('gets the tools whose group it printed', async () => {
    house.model.queue('I will see to it.\n\n[{"group": "automations"}]', 'Which one?');
    await house.dad.say('the lights have a mind of their own');
    expect(JSON.stringify(requests()[1]?.body.tools)).toContain('save_automation');
  });

  it('is held to a call however long it talks of one', async () => {
    house.model.queue(`${'There is no tool for that. '.repeat(12)}[tool: load_tools]`, lightOff, '');
    expect((await house.dad.say('turn off the kitchen light')).text).toBe('Turned off Kitchen Light.');
  });

  it('is held to a call when it loads tools and only promises to use them', async () => {
    house.model.queue(
      callTool('load_tools', { group: 'library' }),
      "I'll search the library first.",
      'None.',
    );
    expect((await house.dad.say('what does the manual say about descaling?')).text).toBe('None.');
    expect(choices().at(-1)).toBe('required');
  });

  it('is not held to one for a claim that no device could make good', async () => {
    house.model.queue("I'll remind you.", "I can't do that.");
    expect((await house.dad.say('nudge me about it')).text).toBe("I can't do that.");
    expect(choices()).toEqual([undefined, undefined]);
  });

  it('never passes the advice on to the person', async () => {
    house.model.queue('I will use call_service.', 'Respond with call_service.');
    expect((await house.dad.say('turn off the kitchen light')).text).not.toMatch(/call/);
    expect(house.state('light.kitchen_light')).toBe('on');
  });

  it('never passes on a call that it acts out beside a false claim', async () => {
    const acted = 'tool: call_service\n{"service": "add_item"}\n\nThe visit has been added.';
    house.model.queue(acted, acted);
    expect((await house.dad.say('add a visit to the dentist')).text).toBe(
      "I haven't changed anything.\n\nI couldn't put an answer together. Please try asking another way.",
    );
  });

  it.each([
    ['Based on the search_entities tool, the light is on.', 'Based on the search, the light is on.'],
    ['根据 search_entities 的结果，灯开着。', '根据 查询的结果，灯开着。'],
    ['The search_entities tool found these on:\n\n1. Lamp', 'The search found these on:\n\n1. Lamp'],
    ['The `search_entities` tool shows it on, and the fan off.', 'The search shows it on, and the fan off.'],
    ['According to search_entities it is on, but dim.', 'According to the search it is on, but dim.'],
    ['search_entities 显示灯开着，风扇关着。', '查询显示灯开着，风扇关着。'],
    ['Yes, the light is on.', 'Yes, the light is on.'],
  ])('keeps the answer in "%s", at no further call', async (words, shown) => {
    house.model.queue(callTool('search_entities', { keyword: 'kitchen light' }), words);
    const question = /灯/.test(words) ? '厨房的灯开着吗？' : 'is the kitchen light on?';
    expect((await house.dad.say(question)).text).toBe(shown);
    expect(requests()).toHaveLength(2);
  });

  it('is not shown the guess that it made before looking', async () => {
    house.model.queue(
      { text: 'It is 30°C.', ...callTool('search_entities', { keyword: 'temperature' }) },
      'Mild.',
    );
    await house.dad.say('how warm is it?');
    expect(requests()).toHaveLength(2);
    expect(JSON.stringify(requests()[1]?.body.messages)).not.toContain('It is 30');
  });

  it('may name a tool to someone who asks about tools', async () => {
    house.model.queue('I have search_entities, among others.');
    expect((await house.dad.say('which tools do you have?')).text).toContain('search_entities');
  });

  it.each([
    ['is the kitchen light on?', "I can't determine if it is on without knowing the device."],
    ['厨房的灯开着吗？', '我无法确定厨房的灯是否开着。'],
  ])('is held to a call when it gives up on "%s" without looking', async (question, words) => {
    house.model.queue(words, callTool('search_entities', { keyword: 'kitchen light' }), 'Yes.');
    expect((await house.dad.say(question)).text).toBe('Yes.');
    expect(choices()).toEqual([undefined, 'required', undefined]);
  });

  it('is held to a call when it denies having the library', async () => {
    house.model.queue("As an AI, I don't have access to documents.", callTool('list_documents'), 'None.');
    await house.dad.say('what does the manual say?');
    expect(choices()).toEqual([undefined, 'required', undefined]);
  });
});

describe('a call that is badly put', () => {
  const call = (domain: string, service: string, entity_id: string, data: object) =>
    callTool('call_service', { domain, service, entity_id, data });

  it('works if it only has another word for the key', async () => {
    house.model.queue(call('light', 'turn_on', 'light.kitchen_light', { percentage: 40 }), '');
    expect((await house.dad.say('set the kitchen light to 40%')).text).toBe(
      'Set Kitchen Light to 40% brightness.',
    );
  });

  it('must be made again, once', async () => {
    const slip = (key: string) => call('light', 'turn_off', 'light.kitchen_light', { [key]: 1 });
    house.model.queue(slip('soft'), slip('gentle'), 'I could not.');
    await house.dad.say('turn off the kitchen light');
    expect(choices()).toEqual([undefined, 'required', undefined]);
  });

  it('need not be if the person has to choose another value', async () => {
    house.model.queue(call('light', 'turn_on', 'light.kitchen_light', { brightness_pct: 300 }), 'Too high.');
    await house.dad.say('set the kitchen light to 300%');
    expect(choices()).toEqual([undefined, undefined]);
  });

  it.each([{ area: 'home' }, { area: '家里' }, { limit: 1 }])(
    'finds as much with %j as without',
    async (extra) => {
      const search = (more: object) => ({ name: 'search_entities', args: { keyword: 'purifier', ...more } });
      house.model.queue({ calls: [search({}), search(extra)] }, 'Two.');
      await house.dad.say('how many purifiers are there?');
      const [plain, other] = requests().at(-1)?.results ?? [];
      expect(plain).toContain('fan.bedroom_purifier');
      expect(other).toBe(plain);
    },
  );

  it('shows the few devices that a needless state left out', async () => {
    house.model.queue(callTool('search_entities', { keyword: 'kitchen light', state: 'off' }), 'It is on.');
    await house.dad.say('how is the kitchen light?');
    expect(JSON.parse(requests().at(-1)?.results[0] ?? '')).toMatchObject({
      total: 0,
      in_other_states: [{ id: 'light.kitchen_light', state: 'on' }],
    });
  });

  it('shows the device that a wrongly guessed room left out', async () => {
    house.model.queue(callTool('search_entities', { keyword: 'aquarium', area: 'kitchen' }), 'It is on.');
    await house.dad.say('are the fish all right?');
    expect(JSON.parse(requests().at(-1)?.results[0] ?? '')).toMatchObject({
      total: 0,
      in_other_rooms: [{ id: 'switch.aquarium', area: 'Living Room' }],
    });
  });

  it('is stored if it replaces fact 0', async () => {
    house.model.queue(callTool('remember', { fact: 'I like tea', replaces: 0 }), '');
    expect((await house.dad.say('I like tea')).text).toContain('I like tea');
  });
});

describe('an entity id in an answer', () => {
  const search = callTool('search_entities', { keyword: 'kitchen light' });

  it.each([
    ['The `light.kitchen_light` is on.', 'The Kitchen Light is on.'],
    ['The lamp (light.kitchen_light) is on.', 'The lamp is on.'],
    ['See example.com (really).', 'See example.com (really).'],
  ])('%s', async (said, shown) => {
    house.model.queue(search, said);
    expect((await house.dad.say('is the kitchen light on?')).text).toBe(shown);
  });

  it('stays for someone who asks for it', async () => {
    house.model.queue(search, 'It is light.kitchen_light.');
    expect((await house.dad.say('what is the id of the kitchen light?')).text).toContain(
      'light.kitchen_light',
    );
  });
});

describe('the devices that an order names', () => {
  const told = async (who: 'dad' | 'child' | 'guest', text: string) => {
    house.model.queue('Which?');
    await house[who].say(text);
    return requests().at(-1)?.user ?? '';
  };

  it('are narrowed to the writer’s room when many fit', async () => {
    const ids = (await told('child', 'turn off the light')).match(/light\.\w+/g) ?? [];
    expect(ids.length).toBeGreaterThan(0);
    expect(ids.filter((id) => !id.includes('child'))).toEqual([]);
  });

  it('come with the service that the words point to first', async () => {
    expect(await told('dad', 'kitchen light off')).toContain('services: turn_off, turn_on');
    expect(await told('dad', 'turn on the kitchen light')).toContain('services: turn_on, turn_off');
  });

  it('lead with a service that takes the number that was given', async () => {
    expect(await told('dad', 'kitchen speaker down to 15 percent')).toContain('services: volume_set');
  });

  it('are all listed as meant by a plural with a place', async () => {
    expect(await told('dad', 'turn off the living room lights')).toMatch(
      /All are meant: entity_id is \["light\.[^\]]+,/,
    );
    expect(await told('dad', 'turn off the living room lamp')).not.toContain('All are meant');
  });

  it('come with the reading for a question beside the order', async () => {
    const prompt = await told('dad', 'We are done, so kitchen light off. How hot is it outside, by the way?');
    expect(prompt).toMatch(/Readings now: .*(?:outdoor|outside|weather)/i);
  });

  it('are none where the message only shares a word with a name', async () => {
    expect(await told('dad', 'set up a call with the bank')).not.toContain('script.wake_up');
    expect(await told('dad', 'run wake up')).toContain('script.wake_up');
  });

  it('are none for a greeting, or for someone who may not see them', async () => {
    expect(await told('dad', 'hello')).not.toContain('"id"');
    expect(await told('guest', 'turn off the kitchen light')).not.toContain('"id"');
  });
});

describe('a model that does a part of an order', () => {
  const turn = (service: string, entity_id: string | string[]) =>
    callTool('call_service', { done: true, domain: 'light', service, entity_id });
  const lamps = ['light.kitchen_light', 'light.study_light'];
  beforeEach(async () => {
    house.model.queue(turn('turn_on', lamps), '');
    await house.dad.say('turn on the kitchen light and the study light');
    house.model.reset();
  });

  it('has the rest named', async () => {
    house.model.queue(turn('turn_off', 'light.kitchen_light'), '');
    expect((await house.dad.say('turn off the kitchen light and the study light')).text).toBe(
      'Turned off Kitchen Light.\n\nI left Study Light unchanged.',
    );
  });

  it('has nothing named if the rest was as asked already', async () => {
    house.model.queue(turn('turn_off', 'light.study_light'));
    await house.dad.say('turn off the study light');
    house.model.queue(turn('turn_off', 'light.kitchen_light'), '');
    expect((await house.dad.say('turn off the kitchen light and the study light')).text).toBe(
      'Turned off Kitchen Light.',
    );
  });

  it('is said not to have looked, if it answers a question about other devices unread', async () => {
    house.model.queue(turn('turn_off', 'light.kitchen_light'), 'Mum is at the shops.');
    expect((await house.dad.say('turn off the kitchen light, and where is Mum?')).text).toMatch(
      /shops\.\n\nI didn't check the home for your question\.$/,
    );
  });

  it('has nothing named if it did it all', async () => {
    house.model.queue(turn('turn_off', lamps), '');
    expect((await house.dad.say('turn off the kitchen light and the study light')).text).not.toContain(
      'left',
    );
  });
});
