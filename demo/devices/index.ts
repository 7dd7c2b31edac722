import { calendar, todo, weather } from './agenda.ts';
import { lawnMower, mediaPlayer, remote, siren, vacuum } from './appliances.ts';
import { climate, fan, humidifier, waterHeater } from './comfort.ts';
import { button, counter, inputDatetime, inputNumber, number, select, text, timer } from './helpers.ts';
import { light } from './light.ts';
import { alarm, cover, lock, valve } from './openings.ts';
import { becomes, onOff, type Services } from './service.ts';

/** By domain. */
export const deviceServices: Record<string, Services> = {
  alarm_control_panel: alarm,
  button,
  calendar,
  camera: { turn_on: becomes('idle', 1), turn_off: becomes('idle', 1) },
  climate,
  counter,
  cover,
  fan,
  humidifier,
  input_boolean: onOff(),
  input_button: button,
  input_datetime: inputDatetime,
  input_number: inputNumber,
  input_select: select,
  input_text: text,
  lawn_mower: lawnMower,
  light,
  lock,
  media_player: mediaPlayer,
  number,
  remote,
  select,
  siren,
  switch: onOff(),
  text,
  timer,
  todo,
  vacuum,
  valve,
  water_heater: waterHeater,
  weather,
};
