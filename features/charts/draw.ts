import { setImmediate as breathe } from 'node:timers/promises';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { Chart, type ChartConfiguration, type ChartItem, registerables } from 'chart.js';
import { label } from '../../core/translate.ts';
import { fontFor } from './fonts.ts';
import { clipped, configOf, heightOf } from './panels.ts';
import type { Picture } from './picture.ts';
import { timeText } from './times.ts';

/** Telegram shrinks anything wider than 1280, and a phone shows a third of this: hence the large type. */
const WIDTH = 1200;
const MARGIN = 32;
const DAYS_OF_A_WEEK = Array.from({ length: 7 }, (_, day) => Date.UTC(2024, 0, day + 1, 12));

Chart.register(...registerables);
Chart.defaults.color = '#4a5565';
Chart.defaults.font.size = 24;

/** A PNG. Other work gets a turn between the panels, and the encoding is done off the event loop. */
export async function draw(picture: Picture): Promise<Buffer> {
  const { title, subtitle, panels, language } = picture;
  const tickWords = DAYS_OF_A_WEEK.map((at) => timeText(at, 'day', picture));
  const family = fontFor(`0…${JSON.stringify(picture)}${tickWords}${label(language, 'charts:format.dated')}`);
  const heights = panels.map((panel) => heightOf(panel, panels.length === 1));
  let top = subtitle ? 128 : 92;
  const page = createCanvas(
    WIDTH,
    heights.reduce((sum, height) => sum + height, top + MARGIN / 2),
  );
  const pen = page.getContext('2d');
  pen.fillStyle = '#ffffff';
  pen.fillRect(0, 0, page.width, page.height);
  const write = (text: string, y: number, size: number, weight: number, colour: string): void => {
    Object.assign(pen, {
      font: `${size}px ${family}`,
      fontVariationSettings: `'wght' ${weight}`,
      fillStyle: colour,
    });
    pen.fillText(text, MARGIN, y, WIDTH - 2 * MARGIN);
  };
  write(clipped(title, 60), 64, 36, 600, '#1c2430');
  if (subtitle) write(subtitle, 106, 24, 400, '#6a7585');

  for (const [at, panel] of panels.entries()) {
    await breathe();
    const canvas = createCanvas(WIDTH - 2 * MARGIN, heights[at] as number);
    const config = configOf(panel, picture, panels.length > 1);
    const chart = plot(canvas, { ...config, options: { ...config.options, locale: language } }, family);
    pen.drawImage(canvas, MARGIN, top);
    chart.destroy();
    top += canvas.height;
  }
  return page.encode('png');
}

/** Chart.js has no setting for the space under a legend, and leaves none. */
function padLegend({ legend }: Chart): void {
  if (!legend) return;
  const fit = legend.fit.bind(legend);
  legend.fit = () => {
    fit();
    if (legend.height > 0) legend.height += 22;
  };
}

function plot(canvas: Canvas, config: ChartConfiguration, family: string): Chart {
  Chart.defaults.font.family = family;
  Chart.defaults.plugins.title.font = { weight: 'normal', size: 28 };
  // The font is variable, and left alone it is hairline.
  const regular = (): void => {
    canvas.getContext('2d').fontVariationSettings = "'wght' 400";
  };
  const plugins = [{ id: 'finish', beforeInit: padLegend, beforeLayout: regular, beforeDraw: regular }];
  return new Chart(canvas as unknown as ChartItem, { ...config, plugins });
}
