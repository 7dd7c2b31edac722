import { expect, it } from 'vitest';
import { startHousehold } from '../support/household.ts';

async function bytesOfHello(entities: number) {
  // A search engine is set so that every group of tools is listed. Nothing here calls it.
  const house = await startHousehold({ home: { entities }, env: { SEARXNG_URL: 'http://127.0.0.1:9' } });
  try {
    house.model.queue('Hello!');
    await house.dad.say('hello');
    expect(house.running.assistant?.runtime.home.entities.size).toBe(entities);
    expect(house.model.requests[0]?.tools).toEqual(
      expect.arrayContaining(['search_entities', 'call_service']),
    );
    return house.model.requests[0]?.bytes as number;
  } finally {
    await house.close();
  }
}

it('the request for "hello" is small, and does not grow with the home', async () => {
  const bytes = await bytesOfHello(1500);
  expect(bytes).toBeLessThan(6000);
  expect(await bytesOfHello(10_000)).toBe(bytes);
});
