import { afterAll, beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { type Household, startHousehold } from '../support/household.ts';
import { callTool } from '../support/model/index.ts';

let house: Household;
beforeAll(async () => {
  house = await startHousehold({ env: { HEARTH_RESOLVER: 'off' } });
});
beforeEach(() => house.reset());
afterAll(() => house.close());

const NOTHING = /^(I haven't changed anything\.|我没有做任何改动。)/;
const call = (service: string, entity_id: string | string[], more: object = {}) =>
  callTool('call_service', { domain: [entity_id].flat()[0]?.split('.')[0], service, entity_id, ...more });
const search = (keyword: string) => callTool('search_entities', { keyword });
// Summaries are written off the reply path, with no tools.
const requests = () => house.model.requests.filter(({ tools }) => tools.length);
const labels = () => house.dad.last.buttons.flat().map(({ text }) => text);

describe('a correct answer arrives whole', () => {
  it.each([
    ['A pancake recipe for six', 'I adjusted the amounts for six. Use 3 eggs.'],
    ['How do I reset my router?', 'Hold the button, then please wait two minutes.'],
    ['draft a note saying the heating is off', 'Hi Sam, I turned off the heating. I closed the windows too.'],
    ['how can I dim a light from a script?', 'Use light.turn_on with a brightness.'],
    ['Anything odd about the kitchen light?', 'Nothing odd there.'],
    ['tell me a story', 'The gate has been closed for years. I opened it.'],
    ['hello', 'Hello! I can turn things on and off for you.'],
    ['thanks, good night', 'Sleep well!'],
    ['怎么重置路由器？', '按住按钮，然后请稍等两分钟。'],
  ])('%s', async (message, answer) => {
    house.model.queue(answer);
    expect((await house.dad.say(message)).text).toBe(answer);
    expect(requests()).toHaveLength(1);
  });

  it.each(['The garage is closed.', 'The hall light is on and the garage is closed.', 'It is closed.'])(
    'beside an order: %s',
    async (answer) => {
      house.model.queue(search('garage'), call('turn_on', 'light.hall_light'), answer);
      const reply = await house.dad.say('Hall light on, and tell me whether the garage is open');
      expect(reply.text).toBe(`Turned on Hall Light.\n\n${answer}`);
    },
  );

  it('as a report of a check', async () => {
    house.model.queue(search('doors'), 'The front door is locked. All is well.');
    const reply = await house.dad.say('Check the doors and make sure all is well');
    expect(reply.text).toBe('The front door is locked. All is well.');
  });

  it('beside an order that waits for approval', async () => {
    house.model.queue(call('unlock', 'lock.front_door'), 'Lima.');
    await house.dad.say('unlock the front door, and what is the capital of Peru?');
    expect(house.dad.chat.texts.slice(-2).sort()).toEqual([
      'Lima.',
      expect.stringContaining('Unlock Front Door'),
    ]);
  });
});

describe('an order with no write behind it', () => {
  it.each([
    ['heater off', 'Heater off 👍'],
    ['lock the front door', 'Ich habe die Tür abgeschlossen.'],
    ['Schließ die Tür ab', 'Ich habe die Tür abgeschlossen.'],
    ['apaga la luz', 'Hecho.'],
    ['kitchen light, chop chop', 'Your wish is my command.'],
    ["it's dark in here", 'Let there be light!'],
    ['brrr', 'I turned up the heating.'],
    ['book a flight to Oslo', 'Sorted.'],
    ['把厨房的灯关了', '妥了'],
    ['有点冷', '我把空调调高了两度。'],
  ])('%s: %s', async (message, answer) => {
    house.model.script(() => answer);
    expect((await house.dad.say(message)).text).toMatch(NOTHING);
  });

  it('is owned up to beside a question, after a second try', async () => {
    const claim = "The study is empty. I've turned off the heater.";
    house.model.queue(search('study'), claim, claim);
    const { text } = await house.dad.say(
      "Is anyone in the study? There's no point heating it, so turn it off",
    );
    expect([text, requests().length]).toEqual([`I haven't changed anything.\n\n${claim}`, 3]);
  });

  it('is seen in words that only suggest it, beside a question', async () => {
    house.model.script(() => 'The light has gone off. It is 18°C.');
    const { text } = await house.dad.say('The kitchen light can go off now. How warm is the study?');
    expect(requests()[0]?.user).toContain('light.kitchen_light');
    expect(text).toMatch(/^I haven't changed anything|Turn off Kitchen Light\?/);
  });

  it('keeps the reason that the model gives', async () => {
    house.model.script(() => 'Someone is cooking.');
    expect((await house.dad.say('turn off the kitchen light')).text).toBe(
      "I haven't changed anything.\n\nSomeone is cooking.",
    );
  });
});

describe('a write is held against what was said', () => {
  it.each([
    ['pop the hall light on', call('turn_off', ['light.hall_light', 'light.kitchen_light']), 'opposite'],
    ['lock up for us, would you', call('unlock', 'lock.front_door'), 'opposite'],
    ['be a dear and lock the front door', call('unlock', 'lock.front_door'), 'opposite'],
    ['把厨房的灯打开呗', call('turn_off', 'light.kitchen_light'), 'opposite'],
    ['hall light on and kitchen light off', call('turn_on', 'light.kitchen_light'), 'opposite'],
    ['pop the hall light on', call('turn_on', ['light.hall_light', 'light.table_lamp']), 'did not name'],
    ['lock front door + how many eggs are left', call('unlock', 'lock.front_door'), 'opposite'],
    ['lock the front door how many eggs are left', call('unlock', 'lock.front_door'), 'opposite'],
    ['关掉走廊的灯', call('turn_off', 'light.kitchen_light'), 'did not name'],
  ])('and never run or offered: %s', async (message, wrong, advice) => {
    house.model.queue(wrong, wrong, 'Sorted.');
    const reply = await house.dad.say(message);
    expect(requests()[1]?.results[0]).toContain(advice);
    expect(reply).toMatchObject({ text: expect.stringMatching(NOTHING), buttons: [] });
    expect(house.home.calls).toEqual([]);
  });

  it.each([
    ['What I need is some light in the hall', call('turn_on', 'light.hall_light')],
    ['the kitchen light is still on, sort it out', call('turn_off', 'light.kitchen_light')],
    ["I don't want the kitchen light on", call('turn_off', 'light.kitchen_light')],
    ['someone left the kitchen light on again', call('turn_off', 'light.kitchen_light')],
    ['厨房的灯还开着，处理一下', call('turn_off', 'light.kitchen_light')],
    ['turn off the hall and kitchen lights', call('turn_off', ['light.hall_light', 'light.kitchen_light'])],
    ['turn off the kitchen light if you can', call('turn_off', 'light.kitchen_light')],
    ['方便的话，关掉厨房的灯', call('turn_off', 'light.kitchen_light')],
    [
      'close the bedroom blind a smidge',
      call('set_cover_position', 'cover.bedroom_blind', { data: { position: 30 } }),
    ],
    [
      "If that buzzes once more I'll scream. Turn off the kitchen light",
      call('turn_off', 'light.kitchen_light'),
    ],
    ["don't touch the TV, but kill the kitchen light", call('turn_off', 'light.kitchen_light')],
    ["don't forget the kitchen light, it has to go off", call('turn_off', 'light.kitchen_light')],
    ['Küchenlicht aus', call('turn_off', 'light.kitchen_light')],
  ])('and run when it agrees: %s', async (message, right) => {
    house.model.queue(right, '');
    await house.dad.say(message);
    expect(house.home.calls).toHaveLength(1);
  });

  it.each([
    "don't cut the power to the kitchen light, I'm cooking",
    "turn off the hall light but don't mess with the kitchen light",
    '厨房的灯可别给我断电，我在做饭',
  ])('and never run unasked against a "don\'t": %s', async (message) => {
    const off = call('turn_off', 'light.kitchen_light');
    house.model.queue(off, off, '');
    await house.dad.say(message);
    expect(requests()[1]?.results[0]).toContain('Not run');
    expect(house.home.calls).toEqual([]);
  });

  it('and confirmed when it is doubtful', async () => {
    house.model.queue(call('turn_on', 'light.hall_light'), '');
    await house.dad.say('why is it so dark in the hall?');
    expect(house.home.calls).toEqual([]);
    expect((await house.dad.tap('Approve')).text).toContain('Turned on Hall Light');
  });

  it.each([[['light.floor_lamp', 'light.table_lamp']], [['light.floor_lamp']]])(
    'and a guess at %j asks which',
    async (ids) => {
      const each = ids.flatMap((id) => call('turn_on', id, { data: { brightness_pct: 30 } }).calls ?? []);
      house.model.queue({ calls: each });
      await house.dad.say('living room lamp to 30, ta');
      expect(labels()).toEqual(['Floor Lamp', 'Table Lamp', 'Both']);
      expect(house.home.calls).toEqual([]);
      expect((await house.dad.tap('Table Lamp')).text).toBe('Set Table Lamp to 30% brightness.');
      expect(requests()).toHaveLength(1);
    },
  );

  it('also after the model has asked a question', async () => {
    const ask = callTool('ask_user', { question: 'Which?', options: ['Floor Lamp', 'Table Lamp'] });
    house.model.queue(ask, call('turn_off', 'light.table_lamp'), call('turn_on', 'light.table_lamp'), '');
    await house.dad.say('lamp on');
    expect((await house.dad.tap('Table Lamp')).text).toBe('Turned on Table Lamp.');
  });

  it.each(['turn off the kitchen light if it is above 40 in there', '如果厨房超过40度，就关掉厨房的灯'])(
    'and a condition is never taken on its word: %s',
    async (order) => {
      const off = call('turn_off', 'light.kitchen_light');
      house.model.queue(search('kitchen temperature'), off, off);
      await house.dad.say(order);
      expect(requests()[2]?.results[1]).toContain('only_if');
      expect(labels()).toHaveLength(2);
      expect(house.home.calls).toEqual([]);
    },
  );
});

it.each(['lamp.hall', 'switch.hall_lite', 'light.hallway'])(
  'the invented id %s gets the nearest real ones',
  async (id) => {
    house.model.queue(call('turn_on', id), call('turn_on', 'light.hall_light'), '');
    expect((await house.dad.say('hall light on')).text).toBe('Turned on Hall Light.');
    expect(requests()[1]?.results[0]).toMatch(/Nearest: .*light\.hall_light/);
  },
);

describe('one wait', () => {
  it('ends on the model’s word that nothing else is asked', async () => {
    house.model.queue(call('turn_on', 'light.hall_light', { done: true }));
    expect((await house.dad.say('pop the hall light on')).text).toBe('Turned on Hall Light.');
    expect(requests()).toHaveLength(1);
  });

  it.each(['hall light on, and how warm is it?', 'hall light on and give me a joke'])(
    'goes on in spite of it for "%s"',
    async (message) => {
      house.model.queue(call('turn_on', 'light.hall_light', { done: true }), 'Here you are.');
      expect((await house.dad.say(message)).text).toContain('Here you are.');
    },
  );

  it('sends the receipt while the model is still thinking, and adds the answer to it', async () => {
    const before = house.dad.chat.messages.length;
    house.model.queue(call('turn_on', 'light.hall_light'), async () => {
      await expect
        .poll(() => house.dad.chat.texts.slice(before), { timeout: 20_000 })
        .toEqual(['Turned on Hall Light.']);
      return 'Lima.';
    });
    await house.dad.say('hall light on, and what is the capital of Peru?');
    expect(house.dad.chat.texts.slice(before)).toEqual(['Turned on Hall Light.\n\nLima.']);
  });

  it.each(['how warm is the study?', '书房多少度？'])('gives the readings with "%s"', async (question) => {
    house.model.script(() => 'Mild.');
    expect((await house.dad.say(question)).text).toBe('Mild.');
    await house.guest.say(question);
    expect(requests().map(({ user }) => user.includes('18.4'))).toEqual([true, false]);
  });

  it('names a device whatever the verb', async () => {
    house.model.script(() => 'How?');
    await house.dad.say('hall light do your thing, friend');
    expect(requests()[0]?.user).toContain('light.hall_light');
  });

  it.each(['hello', 'turn off all the lights', 'lamp on', 'how is the living room?', '客厅的灯都开着吗？'])(
    'starts under 6,000 bytes for "%s"',
    async (message) => {
      house.model.script(() => 'Hm?');
      await house.dad.say(message);
      expect(Buffer.byteLength(requests()[0]?.raw ?? '')).toBeLessThan(6000);
    },
  );
});
