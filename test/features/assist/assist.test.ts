import { afterAll, beforeAll, expect, it } from 'vitest';
import { telegramPersonId } from '../../../core/person.ts';
import { t } from '../../../core/translate.ts';
import { People } from '../../../db/people.ts';
import { type Household, Member, startHousehold } from '../../support/household.ts';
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
    house = await startHousehold({
      env: { HA_URL: home.url, HA_TOKEN: home.token, HEARTH_TOOL_SECONDS: '60' },
    });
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

  it('reads no word of that language as English', async () => {
    await house.teenager.say('Ceiling Fan an');
    expect(await state('fan.ceiling_fan')).toBe('on');
    expect((await house.teenager.say('Hallo!')).text).toBe('Hallo! Was kann ich für dich tun?');
    expect((await house.teenager.say('Schalte Ceiling Fan nicht aus')).text).toContain(
      'nicht alles verstanden',
    );
  });

  it("takes the Undo button's label, typed", async () => {
    await house.teenager.say('Schalte Ceiling Fan aus');
    expect(await state('fan.ceiling_fan')).toBe('off');
    await house.teenager.say('rückgängig');
    expect(await state('fan.ceiling_fan')).toBe('on');
  });

  it('cancels a timer by its label, and says when it has taken nothing back', async () => {
    await house.teenager.say('Stelle einen Timer auf 7 Minuten');
    expect((await house.teenager.say('abbrechen')).text).toMatch(/^Abgebrochen.*7 Minuten/);
    await house.teenager.say('Hallo!');
    expect((await house.teenager.say('abbrechen')).text).toContain('Zurückgenommen habe ich nichts');
  });

  it('undoes on the French "annule"', async () => {
    const person = { name: 'Léa', role: 'member', language: 'fr', room: null, expiresAt: null } as const;
    await new People(house.running.runtime.storage.db).save({ ...person, id: telegramPersonId(13) });
    const lea = new Member(house.telegram.user({ id: 13 }), house);
    await lea.say('Éteins Ceiling Lights');
    expect(await state('light.ceiling_lights')).toBe('off');
    await lea.say('annule');
    expect(await state('light.ceiling_lights')).toBe('on');
  });

  it('asks which room of someone whose own is not in Home Assistant', async () => {
    const asking = await house.child.say('Stelle die Heizung auf 22,5 Grad');
    expect(asking.text).toMatch(/^In welchem Raum: (Bedroom oder Living Room|Living Room oder Bedroom)\?$/);
    expect((await house.child.say('Living Room')).text).toMatch(/Hvac.*22,5°C/);
  });

  it('keeps a list', async () => {
    await house.teenager.say('Setze Milch auf die Einkaufsliste');
    expect(await state('todo.shopping_list')).toBe('1');
    await house.teenager.say('Hake Milch auf der Einkaufsliste ab');
    expect(await state('todo.shopping_list')).toBe('0');
  });

  it('answers a question', async () => {
    expect((await house.teenager.say('Wie warm ist es im Living Room?')).text).toContain('22');
  });

  it('names what is in a state, without repeating the state', async () => {
    await house.teenager.say('Schalte Ceiling Lights ein');
    expect((await house.teenager.say('Welche Lichter sind an?')).text).toMatch(
      /^\d+ von \d+: [^:]*Ceiling Lights[^:]*\.$/,
    );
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

  it("takes a person's language from /language, then Telegram, then the home", async () => {
    const joins = async (id: number, language?: string) => {
      const person = { name: 'Ann', role: 'member', language: null, room: null, expiresAt: null } as const;
      await new People(house.running.runtime.storage.db).save({ ...person, id: telegramPersonId(id) });
      return new Member(house.telegram.user({ id, language }), house);
    };
    const plans = async (who: Member) => (await who.say('/plans')).text;
    expect(await plans(await joins(11))).toBe(t('fr', 'plans:none'));
    const ann = await joins(12, 'es');
    expect(await plans(ann)).toBe(t('es', 'plans:none'));
    await ann.say('/language de');
    await ann.say('thanks');
    expect(await plans(ann)).toBe(t('de', 'plans:none'));
  });
});
