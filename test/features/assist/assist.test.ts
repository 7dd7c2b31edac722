import { afterAll, beforeAll, expect, it } from 'vitest';
import { type Household, startHousehold } from '../../support/household.ts';
import { describeWith } from '../../support/programs.ts';
import { hass, type RealHome, startRealHome } from '../../support/real-home.ts';

describeWith({ 'Home Assistant': hass }, "Assist's languages", () => {
  let home: RealHome;
  let house: Household;
  const state = async (id: string) => (await home.state(id))?.state;
  const asked = async () =>
    (await house.trace()).some(
      (event) => event.type === 'intent_parsed' && event.intent.startsWith('assist:'),
    );

  beforeAll(async () => {
    home = await startRealHome();
    house = await startHousehold({ env: { HA_URL: home.url, HA_TOKEN: home.token } });
    for (const who of [house.teenager, house.child]) await who.say('/language de');
  }, 240_000);
  afterAll(async () => {
    await house?.close();
    await home?.close();
  });

  it('carries out an order, with a receipt in that language', async () => {
    const reply = await house.teenager.say('Schalte das Licht in der Kitchen aus');
    expect(reply.text).toMatch(/^Kitchen Light.* ausgeschaltet\.$/);
    expect(await state('light.kitchen_lights')).toBe('off');
  });

  it('takes "here" for the room of the writer', async () => {
    await house.teenager.say('/room bedroom');
    await house.teenager.say('Mach das Licht an');
    expect([await state('light.bed_light'), await state('light.kitchen_lights')]).toEqual(['on', 'off']);
  });

  it('confirms an order that may be a question, and takes a typed yes', async () => {
    expect((await house.teenager.say('Bed Light aus?')).text).toContain('Soll ich das tun?');
    expect(await state('light.bed_light')).toBe('on');
    await house.teenager.say('ja');
    expect(await state('light.bed_light')).toBe('off');
  });

  it('answers a question', async () => {
    expect((await house.teenager.say('Wie warm ist es im Living Room?')).text).toContain('22');
  });

  it('lets no child unlock', async () => {
    await house.child.say('Schließe die Front Door auf');
    expect(await asked()).toBe(true);
    expect(await state('lock.front_door')).toBe('locked');
    expect(house.dad.last.text).toContain('Unlock Front Door');
  });

  it('keeps timers, and asks which when there are two', async () => {
    const lengths = async () => (await house.teenager.say('/plans')).text.match(/\d+ Minuten/g);
    for (const minutes of [5, 15, 20]) await house.teenager.say(`Stelle einen Timer auf ${minutes} Minuten`);
    await house.teenager.say('Stoppe den 5 Minuten Timer');
    expect(await lengths()).toEqual(['15 Minuten', '20 Minuten']);
    await house.teenager.say('Stoppe den Timer');
    await house.teenager.tap(/20 Minuten/);
    expect(await lengths()).toEqual(['15 Minuten']);
  });

  it('gives a near miss to the model, and names a language that has no messages', async () => {
    expect((await house.guest.say('/language Italiano')).text).toContain('stay in English');
    house.model.reset();
    await house.guest.say('non accendere Bed Light');
    expect(JSON.stringify(house.model.requests.at(-1))).toContain('use Italian');
    expect(await state('light.bed_light')).toBe('off');
  });

  it('asks nothing about English or Chinese', async () => {
    await house.dad.say('what a lovely day');
    expect(await asked()).toBe(false);
    await house.mum.say('今天心情不错');
    expect(await asked()).toBe(false);
  });

  it("also reads the home's language", async () => {
    await home.send({ type: 'config/core/update', language: 'fr' });
    await expect.poll(() => house.running.assistant?.runtime.home.language).toBe('fr');
    expect((await house.dad.say('allume Bed Light')).text).toBe("J'ai allumé Bed Light.");
    expect((await house.dad.say('turn off the bed light')).text).toBe('Turned off Bed Light.');
  });
});
