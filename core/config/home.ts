import { text, url } from './fields.ts';

export const homeSettings = {
  HA_URL: url('http://homeassistant.local:8123')
    .optional()
    .describe('Home Assistant. Without it, the simulated home.'),
  HA_TOKEN: text().describe("A long-lived access token, from an admin's profile page under Security."),
};
