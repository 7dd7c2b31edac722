import { connect } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { MINUTE } from '../../core/clock.ts';
import { answerButton } from '../../core/question.ts';
import { Rules } from '../../db/rules.ts';
import { speechOf } from '../../dispatcher/voice/speech.ts';
import { encodeEvent } from '../../dispatcher/voice/wyoming.ts';
import { Session } from '../../mcp/servers/home-assistant/session.ts';
import { type Household, startHousehold } from '../support/household.ts';
import { describeWith } from '../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../support/real-home.ts';
import { freePort } from '../support/server-process.ts';

const DOOR = 'lock.front_door';
const PATIENCE = { timeout: 60_000 };

test.each([
  [
    'en',
    '✅ **Hall Light** is on\n\n- one [1]\n- see [this](https://example.com/a)',
    'Hall Light is on. one. see this.',
  ],
  ['zh', '✅ 已打开**客厅灯**\n\n- 亮度 50%', '已打开客厅灯。亮度 50%。'],
  ['en', 'It is a long story. '.repeat(100), expect.stringMatching(/^.{250,400}too long to say\.$/)],
  [
    'en',
    `${'It is a long story. '.repeat(100)}Shall I go on?`,
    expect.stringMatching(/say\. Shall I go on\?$/),
  ],
  ['en', 'It blows at 9 km/h. /plans lists them all.', 'It blows at 9 km/h.'],
  ['zh', '我没找到这一项。可以用 /plans 查看全部。', '我没找到这一项。'],
  ['en', 'Send /erase to erase your data.', 'That can only be done in the chat.'],
  ['en', '👍', 'OK.'],
  ['en', '- A lamp in the hall: on\n'.repeat(20), `${'A lamp in the hall: on. '.repeat(5)}And 15 more.`],
])('a reply in %s is made speakable', (language, text, spoken) =>
  expect(speechOf({ text }, language)).toEqual(spoken),
);

test.each([
  ['Which one: Hall Lamp or Desk Lamp?', ['Hall Lamp', 'Desk Lamp', 'Both'], ''],
  ['Morning or evening?', ['Morning, 07:00', 'Evening, 19:00'], ''],
  ['Turn on Hall Lamp?', ['Yes', 'No'], ''],
  ['Which one?', ['Pasta', 'Eggs'], ' Pasta or Eggs?'],
])('the choices of "%s" are said once', (text, labels, added) => {
  const buttons = labels.map((label, at) => [{ label, data: answerButton('id', at) }]);
  expect(speechOf({ text, buttons, questionId: 'id', status: 'waiting_clarification' }, 'en')).toBe(
    text + added,
  );
});

describe('on the port', () => {
  let house: Household;
  let port: number;
  beforeAll(async () => {
    port = await freePort();
    house = await startHousehold({ env: { HEARTH_WYOMING_PORT: String(port) } });
  }, 180_000);
  beforeEach(() => house.reset());
  afterAll(() => house.close());

  /** `staysOpen` shows that Hearth hangs up by itself. */
  function exchange(bytes: string, staysOpen = false): Promise<string> {
    const socket = connect(port, '127.0.0.1');
    if (staysOpen) socket.write(bytes);
    else socket.end(bytes);
    return readAll(socket);
  }
  async function say(text: string) {
    const answer = await exchange(encodeEvent({ type: 'transcript', data: { text } }));
    await house.settled();
    return JSON.parse(answer.slice(answer.indexOf('\n'))).text as string;
  }

  test.each([
    ['a web request', 'POST / HTTP/1.1\r\n\r\n{"type":"describe"}\n', 'header is not'],
    ['a negative length', '{"type":"describe","data_length":-1}\n', 'header is not'],
    ['broken data', '{"type":"transcript","data_length":2}\n[1', 'data is not'],
    ['an endless header', 'x'.repeat(100_000), 'bytes at most'],
    ['a promise of a gigabyte', '{"type":"transcript","data_length":1000000000}\n', 'bytes at most'],
    ['audio', '{"type":"audio-chunk","payload_length":2048}\n', 'not audio'],
    ['a transcript with no text', '{"type":"transcript"}\n', 'needs a text'],
    ['a speech', encodeEvent({ type: 'transcript', data: { text: 'a '.repeat(600) } }), 'characters at most'],
  ])('%s is refused', async (_, bytes, reason) => {
    expect(await exchange(bytes, true)).toMatch(new RegExp(`^{"type":"error".*\\n.*${reason}`));
  });

  test('an unknown event is passed over', async () => {
    expect(await exchange('{"type":"hum"}\n{"type":"describe"}\n')).toContain('supports_home_control');
  });

  test("a voice has the children's limits, none of their privileges, and cannot be promoted", async () => {
    const rules = new Rules(house.running.runtime.storage.db);
    await rules.add(
      { effect: 'allow', role: 'child', action: 'unlock', target: { entity: DOOR } },
      'operator',
    );
    await rules.add(
      { effect: 'deny', role: 'child', action: 'on', target: { entity: 'light.hall_light' } },
      'operator',
    );
    expect(await say('unlock the front door')).toContain("I've asked");
    await say('yes');
    await say('turn on the hall light');
    expect([house.state(DOOR), house.state('light.hall_light')]).toEqual(['locked', 'off']);
    expect((await house.dad.say('/people role Voice, admin')).text).toContain("can't change");
  });

  test.each<[string, RegExp]>([
    ["what's on", /^\d+ of \d+: [^:]{20,110} and \d+ more\. Porch Light is offline\.$/],
    ['set a timer for ten hours', /^OK\. Your timer for 10 hours\.$/],
    ['remember that the spare key is under the mat', /^I’ll remember, for the whole household: .*mat”\.$/],
  ])('"%s" gets a short answer', async (text, speech) => expect(await say(text)).toMatch(speech));

  test('a change whose reply is private is still said to be done', async () => {
    await say('remember that the wifi password is otter');
    expect(await say('remember that the wifi password is badger')).toBe(
      "That's done. The details are private.",
    );
  });

  test('the speaker confirms a sweep, and hears a count', async () => {
    const sent = house.dad.chat.messages.length;
    expect(await say('turn off everything')).toMatch(
      /^That would change \d+ devices\..* Shall I go ahead\?$/,
    );
    expect(house.state('light.kitchen_light')).toBe('on');
    await say('yes');
    expect([house.state('light.kitchen_light'), house.dad.chat.messages.length]).toEqual(['off', sent]);
  });

  test('it is told no secret and no whereabouts, and takes no command', async () => {
    await house.dad.say('remember for everyone that the alarm code is 4821');
    house.model.script((request) => (JSON.stringify(request).includes('4821') ? 'It is 4821.' : 'No idea.'));
    expect(await say('what is the alarm code?')).toContain('private');
    expect(await say('/memory')).not.toContain('4821');
    expect(await say('is Mum home?')).not.toMatch(/^Yes|is (at )?home/);
  });
});

describeWith({ 'Home Assistant': hass }, "through Home Assistant's Wyoming integration", () => {
  let real: RealHome;
  let house: Household;
  let kitchen: unknown;
  const announced: unknown[] = [];

  beforeAll(async () => {
    real = await startRealHome();
    const port = await freePort();
    const env = { HA_URL: real.url, HA_TOKEN: real.token, HEARTH_WYOMING_PORT: String(port) };
    await real.setState('assist_satellite.kitchen', 'idle');
    house = await startHousehold({ env, model: false });
    await real.integrate('conversation.hearth', 'wyoming', { host: '127.0.0.1', port });
    ({ device_id: kitchen } = await real.send({
      type: 'config/entity_registry/get',
      entity_id: 'light.kitchen_lights',
    }));
    const session = await Session.open(real.url, real.token, new AbortController().signal);
    await session.subscribe<{ data: { service: string; service_data: unknown } }>(
      { type: 'subscribe_events', event_type: 'call_service' },
      ({ data }) => data.service === 'announce' && announced.push(data.service_data),
      PATIENCE.timeout,
    );
  }, 600_000);
  afterAll(async () => {
    await house?.close();
    await real?.close();
  });

  async function say(text: string, language = 'en', device_id = kitchen) {
    const { response, continue_conversation } = await real.send<{
      response: { response_type: string; speech: { plain: { speech: string } } };
      continue_conversation: boolean;
    }>({
      type: 'conversation/process',
      agent_id: 'conversation.hearth',
      text,
      language,
      device_id,
      satellite_id: 'assist_satellite.kitchen',
    });
    await house.settled();
    return {
      speech: response.speech.plain.speech,
      type: response.response_type,
      listens: continue_conversation,
    };
  }
  const stateOf = async (id: string) => (await real.state(id))?.state;

  test("the satellite's room is the speaker's room", async () => {
    expect(await say('turn off the lights')).toEqual({
      speech: expect.stringMatching(/^[\w ]*Kitchen Light[\w ]*\.$/),
      type: 'action_done',
      listens: false,
    });
    expect([await stateOf('light.kitchen_lights'), await stateOf('light.ceiling_lights')]).toEqual([
      'off',
      'on',
    ]);
    expect((await say('开灯', 'zh-CN')).speech).toMatch(/打开.*Kitchen Light/);
  });

  test('a question keeps the microphone open, and the next sentence answers it', async () => {
    expect(await say('open the window', 'en', null)).toMatchObject({
      speech: expect.stringMatching(/^Which one: Kitchen Window[^?]* or [^?]*\?$/),
      listens: true,
    });
    expect(await say('the kitchen window', 'en', null)).toMatchObject({ listens: false });
    await expect.poll(() => stateOf('cover.kitchen_window'), PATIENCE).toMatch(/^open/);
  });

  test.each([
    ['de', 'Kannst du Bed Light einschalten?', 'ja'],
    ['fr', 'Peux-tu allumer Bed Light ?', "d'accord"],
    ['es', '¿Puedes encender Bed Light?', 'sí'],
  ])('the speaker confirms a polite order in %s', async (language, order, yes) => {
    await say('turn off the bed light');
    const sent = house.dad.chat.messages.length;
    expect(await say(order, language)).toMatchObject({ speech: expect.stringMatching(/\?$/), listens: true });
    expect(await stateOf('light.bed_light')).toBe('off');
    await say(yes, language);
    expect([await stateOf('light.bed_light'), house.dad.chat.messages.length]).toEqual(['on', sent]);
  });

  test.each(['help', "who's home", 'sing me a song'])(
    '"%s" gets no wording meant for a chat',
    async (text) => {
      expect((await say(text)).speech).toMatch(/^(?!.*(\/|language model|write)).{10,180}$/);
    },
  );

  test("an unlock goes to the admins' phones, and the satellite says how it ended", async () => {
    expect(await say('unlock the front door')).toMatchObject({
      speech: expect.stringContaining("I've asked"),
      listens: false,
    });
    expect(await stateOf(DOOR)).toBe('locked');
    await house.dad.tap('Approve');
    await expect.poll(() => stateOf(DOOR), PATIENCE).toBe('unlocked');
    await expect
      .poll(() => announced, PATIENCE)
      .toEqual([{ entity_id: 'assist_satellite.kitchen', message: expect.stringContaining('Dad said yes') }]);
  });

  test('a timer rings on the satellite', async () => {
    await say('remind me in 2 minutes to drain the pasta');
    house.clock.advance(2 * MINUTE);
    await expect
      .poll(() => announced.at(-1), PATIENCE)
      .toMatchObject({ message: expect.stringContaining('drain the pasta') });
  });
});
