import { expect, it } from 'vitest';
import { detectLanguage } from '../../core/language.ts';
import { label, listOf, t } from '../../core/translate.ts';

it.each([
  ['Kitchen Light', '比较接近的有：Kitchen Light。', 'Kitchen Light 的温度是 21°C。'],
  ['客厅TV柜', '比较接近的有：客厅TV柜。', '客厅TV柜的温度是 21°C。'],
  ['Lamp (Hall)', '比较接近的有：Lamp (Hall)。', 'Lamp (Hall) 的温度是 21°C。'],
])('spaces %s from Han characters, and never inside it or beside punctuation', (name, near, reading) => {
  expect(t('zh', 'resolver:miss.near', { names: name })).toBe(near);
  expect(label('zh', 'resolver:attribute_of', { name, attribute: '温度', reading: '21°C' })).toBe(reading);
});

it('spaces the items of a list, and keeps a Chinese measure whole', () => {
  expect(listOf('zh', ['Hall', '客厅', 'Study'])).toBe('Hall、客厅和 Study');
  expect(listOf('en', ['Hall', '客厅', 'Study'])).toBe('Hall, 客厅 and Study');
  expect(t('zh', 'plans:for', { what: '打开风扇', span: '20分钟' })).toBe('打开风扇，持续20分钟');
});

it.each([
  ['turn on 小太阳', 'en'],
  ['小太阳 off', 'en'],
  ['打开 Living Room Lamp', 'zh'],
  ['把 Switch 关掉', 'zh'],
  ['请帮我看看家里的灯是不是都 off', 'zh'],
])('reads %s as %s', (text, language) => expect(detectLanguage(text)).toBe(language));
