import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { MINUTE } from '../../core/clock.ts';
import { type Household, startHousehold } from '../support/household.ts';
import { callTool, type SeenRequest } from '../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({
    env: { HEARTH_RESOLVER: 'off', HEARTH_MAX_STEPS: '6', HEARTH_MAX_TOOL_CALLS: '8' },
  });
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const light = (service: string, entity_id: string | string[], data?: object) =>
  callTool('call_service', { domain: 'light', service, entity_id, data });
const search = (keyword: string) => callTool('search_entities', { keyword });
// Summaries are written off the reply path, with no tools.
const request = (at: number) =>
  house.model.requests.filter(({ tools }) => tools.length).at(at) as SeenRequest;

describe('a turn through the model', () => {
  it('reads a temperature in two model calls', async () => {
    house.model.queue(search('温度'), ({ results }) =>
      results[0]?.includes('21.5') ? '客厅 21.5°C。' : '没找到',
    );
    expect((await house.mum.say('查一下家里的温度')).text).toBe('客厅 21.5°C。');
    expect(house.model.requests).toHaveLength(2);
    const nodes = (await house.trace()).flatMap((event) =>
      event.type === 'node_completed' ? event.node : [],
    );
    expect(nodes).toEqual([
      'first_look',
      'retrieve_memories',
      'agent',
      'gate',
      'tools',
      'reflexion',
      'agent',
    ]);
  });

  it('says once, in its own words, what it did', async () => {
    house.model.queue(
      light('turn_off', 'light.kitchen_light'),
      'I turned off the kitchen light. Sleep well!',
    );
    expect((await house.dad.say('turn off the kitchen light')).text).toBe(
      'Turned off Kitchen Light.\n\nSleep well!',
    );
    expect(house.state('light.kitchen_light')).toBe('off');
  });

  it('takes one hop after another, and keeps the plan out of the chat', async () => {
    house.model.queue(
      { text: '<thinking>Find the worst air, then its purifier.</thinking>', ...search('pm2.5') },
      search('bedroom purifier'),
      'The bedroom has the worst air, and its purifier is on.',
    );
    const reply = await house.dad.say('is the purifier on in the room with the worst air?');
    expect(reply.text).toBe('The bedroom has the worst air, and its purifier is on.');
    const trace = await house.trace();
    expect(trace).toContainEqual(
      expect.objectContaining({ type: 'plan_made', plan: 'Find the worst air, then its purifier.' }),
    );
    expect(trace.filter(({ type }) => type === 'hop_taken')).toHaveLength(2);
  });

  it('asks with buttons, and carries on from the answer', async () => {
    const options = ['Floor Lamp', 'Table Lamp'];
    house.model.queue(
      callTool('ask_user', { question: 'Which lamp?', options }),
      light('turn_on', 'light.table_lamp'),
      '',
    );
    const question = await house.dad.say('lamp on');
    expect(question.buttons.flat().map(({ text }) => text)).toEqual(options);
    expect((await house.dad.tap('Table Lamp')).text).toBe('Turned on Table Lamp.');
    expect(request(1).raw).toMatch(/lamp on.*Which lamp\?.*Table Lamp/);
    expect(house.dad.chat.messages.find(({ id }) => id === question.id)?.buttons).toEqual([]);
  });
});

describe('the prompt', () => {
  it('starts with the same bytes for every turn, and has one system message', async () => {
    house.model.script(() => 'Hello!');
    await house.dad.say('hello');
    house.clock.advance(3 * MINUTE);
    await house.mum.say('你好');
    const prefix = ({ body }: SeenRequest) => JSON.stringify([body.tools, body.messages[0]]);
    expect(prefix(request(1))).toBe(prefix(request(0)));
    expect(request(1).body.messages.map(({ role }) => role)).toEqual(['system', 'user']);
    expect(request(1).user).toMatch(/Now: \w{3} \d{4}-\d\d-\d\d \d\d:\d\d, UTC[\s\S]*使用中文/);
  });

  it('holds nothing that a chat template takes for its thinking switch', async () => {
    house.model.queue('Hello!');
    await house.dad.say('hello');
    expect(request(0).system).toContain('<thinking>');
    expect(request(0).system).not.toContain('/think');
  });

  it('is never copied into the answer', async () => {
    house.model.queue(({ user }) => `${/<context>[\s\S]*/.exec(user)?.[0]}\nHello!`);
    expect((await house.dad.say('hello')).text).toBe('Hello!');
  });

  it('adds tools on demand after the fixed ones', async () => {
    house.model.queue(callTool('load_tools', { group: 'history' }), 'Nothing much.');
    await house.dad.say('hmm');
    expect(request(1).tools.slice(0, request(0).tools.length)).toEqual(request(0).tools);
    expect(request(1).tools).toContain('get_logbook');
    expect(request(0).tools).not.toContain('get_logbook');
  });

  it('stops growing, keeps exchanges whole and dates them', async () => {
    house.model.script(({ results }) => (results.length ? 'It is warm.' : search('study temperature')));
    for (let turn = 10; turn < 26; turn++) await house.dad.say(`how warm is it, take ${turn}?`);
    expect(house.model.requests.filter(({ refused }) => refused)).toEqual([]);
    expect(request(-1).body.messages.length).toBe(request(-13).body.messages.length);
    expect(request(-1).body.messages[1]?.content).toMatch(/^\[\w{3} [\d: -]+\] how warm is it, take 19\?$/);
  });

  it('names the devices that an order mentions, if the writer may see them', async () => {
    house.model.script(() => 'Which way?');
    await house.dad.say('please dim the kitchen light');
    expect(request(0).user).toContain('[{"id":"light.kitchen_light","name":"Kitchen Light"}]');
    await house.guest.say('please dim the kitchen light');
    expect(request(1).raw).not.toContain('light.kitchen_light');
  });

  it('is emptied by /new', async () => {
    house.model.script(() => 'Noted.');
    await house.dad.say('my favourite number is 7171');
    await house.dad.say('/new');
    await house.dad.say('hello');
    expect(request(-1).body.messages).toHaveLength(2);
  });

  it('drops the history when it overflows the context', async () => {
    const overflow = { status: 400, code: 'context_length_exceeded', message: 'exceeds the context window' };
    house.model.queue('Hi.', { error: overflow }, 'Still here.');
    await house.dad.say('hello');
    expect((await house.dad.say('and again')).text).toBe('Still here.');
    expect(request(-1).body.messages).toHaveLength(2);
  });
});

describe('truthfulness', () => {
  it('gives a model that claims an action one chance to take it', async () => {
    const close = callTool('call_service', {
      domain: 'cover',
      service: 'close_cover',
      entity_id: 'cover.bedroom_blind',
    });
    house.model.queue('I closed the blind.', close, 'Done.');
    expect((await house.dad.say('close the blind')).text).toBe('Closed Bedroom Blind.');
  });

  it('does not leave the person waiting on a look that the model only announced', async () => {
    house.model.queue('请稍等，我正在查找。', search('温度'), '客厅 21.5°C。');
    expect((await house.mum.say('查一下家里的温度')).text).toBe('客厅 21.5°C。');
  });

  it('never passes on a claim with no action behind it', async () => {
    house.model.script(() => 'I opened the blinds.');
    expect((await house.dad.say('open the blinds')).text).toBe("I haven't changed anything.");
    expect(house.home.calls).toEqual([]);
  });

  it('tells of the half that never worked', async () => {
    const calls = ['light.nowhere', 'light.kitchen_light'].flatMap((id) => light('turn_off', id).calls ?? []);
    house.model.queue({ calls }, 'I turned both off.');
    expect((await house.dad.say('turn off both')).text).toMatch(
      /^Turned off Kitchen Light\.\n\nI (couldn't|can't)/,
    );
  });

  it('lets no wording contradict a receipt', async () => {
    house.model.queue(light('turn_on', 'light.porch_light'), 'Lovely and bright out there!');
    expect((await house.dad.say('porch light on')).text).toBe('Porch Light is offline.');
  });

  it('keeps the answer to a question asked beside a command that failed', async () => {
    const calls = [
      ...(light('turn_on', 'light.porch_light').calls ?? []),
      ...(search('study temperature').calls ?? []),
    ];
    house.model.queue({ calls }, 'The porch light is on. The study is at 18.4°C.');
    const reply = await house.dad.say('turn on the porch light, and how warm is the study?');
    expect(reply.text).toBe('Porch Light is offline.\n\nThe study is at 18.4°C.');
  });

  it('reports the action when the last reply is empty, or never comes', async () => {
    house.model.queue(light('turn_off', 'light.kitchen_light'), '');
    expect((await house.dad.say('kitchen light off')).text).toBe('Turned off Kitchen Light.');
    house.model.queue(light('turn_on', 'light.kitchen_light'), { error: { status: 400, message: 'no' } });
    expect((await house.dad.say('kitchen light on')).text).toMatch(
      /^Turned on Kitchen Light\.\n\nI lost touch/,
    );
  });

  it.each(['Is the hall light on?', '走廊灯开着吗？', "don't turn on the hall light"])(
    'writes nothing for "%s"',
    async (text) => {
      house.model.queue(light('turn_on', 'light.hall_light'), 'It is off.');
      expect((await house.dad.say(text)).text).toBe('It is off.');
      expect(house.home.calls).toEqual([]);
    },
  );

  it('never runs a call that the token limit cut off', async () => {
    const rawArgs = '{"domain":"light","service":"turn_off","entity_id":["light.kitchen_light"';
    house.model.queue(
      { calls: [{ name: 'call_service', rawArgs }], finish: 'length' },
      'Sorry, say that again?',
    );
    await house.dad.say('lights off');
    expect(house.home.calls).toEqual([]);
    expect(request(1).results[0]).toContain('not run');
  });

  it('never shows a call that was printed in the wrong tags', async () => {
    house.model.queue(
      "<tools>\n{'type': 'function', 'function': {'name': 'call_service'}}\n</tools>",
      'Which light?',
    );
    expect((await house.dad.say('lights off')).text).toBe("I haven't changed anything.\n\nWhich light?");
    expect(house.home.calls).toEqual([]);
  });

  it('runs a call printed as text through the normal checks', async () => {
    const printed = {
      name: 'call_service',
      arguments: { domain: 'lock', service: 'unlock', entity_id: 'lock.front_door' },
    };
    house.model.queue(`<tool_call>${JSON.stringify(printed)}</tool_call>`);
    expect((await house.child.say('unlock the front door')).text).toMatch(
      /^Unlock Front Door[\s\S]*asked Dad and Mum/,
    );
    expect(house.home.calls).toEqual([]);
  });
});

describe('limits', () => {
  it('does not try the same failing call a third time', async () => {
    house.model.script(() => callTool('search_entities', { keyword: 'lamp', limit: 'many' }));
    expect((await house.dad.say('find lamps')).text).toMatch(/same problem/);
    expect(house.model.requests).toHaveLength(3);
  });

  it('makes a relative change once, however often the model asks', async () => {
    const args = { domain: 'climate', service: 'set_temperature', entity_id: 'climate.bedroom_thermostat' };
    const before = Number(house.home.state(args.entity_id)?.attributes.temperature);
    house.model.script(() => callTool('call_service', { ...args, data: { temperature_step: 2 } }));
    await house.dad.say('two degrees warmer');
    expect(house.home.state(args.entity_id)?.attributes.temperature).toBe(before + 2);
  });

  it('ends at the limit of steps', async () => {
    house.model.script(({ results }) => search(`lamp ${results.length}`));
    expect((await house.dad.say('look around')).text).toMatch(/more steps than I may take/);
    expect(house.model.requests).toHaveLength(6);
  });

  it('ends at the limit of tool calls', async () => {
    house.model.queue({
      calls: Array.from({ length: 12 }, (_, at) => ({
        name: 'search_entities',
        args: { keyword: `lamp ${at}` },
      })),
    });
    expect((await house.dad.say('look around')).text).toMatch(/more steps than I may take/);
    expect((await house.trace()).filter(({ type }) => type === 'mcp_call_completed')).toHaveLength(8);
  });

  it('stops on /stop, and still reports what was done', async () => {
    house.model.queue(light('turn_off', 'light.kitchen_light'), { hang: true });
    house.dad.chat.send('kitchen light off');
    await expect.poll(() => house.model.requests.length).toBe(2);
    await house.dad.say('/stop');
    expect(house.dad.chat.texts.slice(-2)).toContain('Turned off Kitchen Light.');
  });

  it('runs out of time honestly, in the writer’s language', async () => {
    await house.restart(undefined, { HEARTH_TURN_SECONDS: '1' });
    house.model.queue({ hang: true });
    expect((await house.mum.say('讲个故事')).text).toBe('这件事花的时间太久，我先停下了。');
    await house.restart();
  });
});

describe('commands', () => {
  it('are listed only for those who can use them', async () => {
    const listed = async (who: 'dad' | 'child' | 'guest') =>
      (await house[who].say('/help')).text.match(/^\/\w+/gm) ?? [];
    expect(await listed('dad')).toEqual(expect.arrayContaining(['/invite', '/names', '/undo']));
    for (const who of ['child', 'guest'] as const) {
      const commands = await listed(who);
      expect(commands).toEqual(expect.arrayContaining(['/me', '/undo', '/erase']));
      expect(commands.filter((command) => /invite|rules|names|web|deep|model/.test(command))).toEqual([]);
    }
  });

  it('answer without the model', async () => {
    expect((await house.dad.say('/start')).text).toContain("I'm Hearth");
    expect((await house.dad.say('/help')).text).toMatch(/\/new – .*\n[\s\S]*\/stop – /);
    expect((await house.dad.say('/constructor')).text).toContain("I don't know that command");
    expect(house.model.requests).toEqual([]);
  });
});
