import { connect } from 'node:net';
import { text as readAll } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { encodeEvent } from '../../../dispatcher/voice/wyoming.ts';
import { startApi } from '../../support/api.ts';
import { freePort } from '../../support/server-process.ts';

let running: Awaited<ReturnType<typeof startApi>>;
let port: number;
beforeAll(async () => {
  port = await freePort();
  running = await startApi({ model: false, env: { HEARTH_WYOMING_PORT: String(port) } });
});
afterAll(() => running.house.close());

test.each(['set a timer for ten hours', '计时十个小时'])(
  'after "%s" aloud, the end is listed but not read out',
  async (text) => {
    const { house, api } = running;
    await house.reset();
    await house.sql('delete from plans');
    const socket = connect(port, '127.0.0.1').end(encodeEvent({ type: 'transcript', data: { text } }));
    const answer = await readAll(socket);
    const time = /\d:\d\d/;
    const speech = JSON.parse(answer.slice(answer.indexOf('\n'))).text;
    expect(speech).toContain('10');
    expect(speech).not.toMatch(time);
    expect((await api.call('listPlans')).plans).toMatchObject([
      { personId: 'voice', text: expect.stringMatching(time) },
    ]);
  },
);
