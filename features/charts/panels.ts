import type { ChartConfiguration, ChartDataset, Scale } from 'chart.js';
import { groupBy } from '../../core/lists.ts';
import type { Span } from '../../mcp/servers/home-assistant/span.ts';
import type { Panel, Series } from './picture.ts';
import { type Locale, ticksOf } from './times.ts';

/** Told apart by those who confuse red and green, too. */
const COLOURS = ['#1f6fc4', '#e8820c', '#12957a', '#c2499b', '#6b54c6', '#8a6a2f'];
const EARLIER = '#b4bcc6';
const TONES = { resting: '#dfe4ea', missing: '#f3c1bb' };
const GRID = '#e8ebef';
/** The same in every panel, so that their times line up. */
const AXIS_WIDTH = 120;
const RIGHT_MARGIN = 36;

type Scales = Record<string, object>;

export function clipped(text: string, most: number): string {
  const signs = [...text.replace(/\s+/g, ' ')];
  let width = 0;
  // A Chinese character is as wide as two letters.
  const kept = signs.filter((sign) => {
    width += sign > '\u2e7f' ? 2 : 1;
    return width <= most;
  });
  return kept.join('') + (kept.length < signs.length ? '…' : '');
}

function isNamed(panel: Panel): panel is Panel & { kind: 'bar' } {
  return panel.kind === 'bar' && panel.named === true;
}

/** Names that would not fit side by side are listed downwards. */
function liesAcross(panel: Panel): boolean {
  return isNamed(panel) && panel.labels.some((name) => clipped(name, 70 / panel.labels.length) !== name);
}

export function heightOf(panel: Panel, alone: boolean): number {
  if (panel.kind === 'states') return 140 + 84 * new Set(panel.bands.map(({ row }) => row)).size;
  if (isNamed(panel) && liesAcross(panel))
    return 140 + panel.labels.length * Math.min(24 + 20 * panel.series.length, 84);
  return alone ? 620 : 420;
}

export function configOf(panel: Panel, locale: Locale, named: boolean): ChartConfiguration {
  if (panel.kind === 'states') return statesOf(panel, locale);
  const { series, unit } = panel;
  const isBar = panel.kind === 'bar';
  const y = {
    beginAtZero: isBar,
    border: { display: false },
    grid: { color: GRID, drawTicks: false },
    ticks: { maxTicksLimit: 6, padding: 10, callback: (value: number) => amountText(value, unit, locale) },
    afterFit: widen,
  };
  const steps = {
    grid: { display: false },
    ticks: { maxRotation: 0, autoSkip: !isNamed(panel), autoSkipPadding: 22 },
  };
  const x = panel.kind === 'course' ? timeAxis(panel.span, locale) : steps;
  const own = series.filter(({ earlier }) => !earlier);
  const datasets = series.map((each) => ({
    ...styleOf(each, own.indexOf(each)),
    data: panel.kind === 'course' ? spread(each.values, panel.span) : each.values,
  }));
  const heading = panel.kind === 'course' ? undefined : panel.heading;
  const labels = panel.kind === 'course' ? undefined : panel.labels.map((text) => clipped(text, 28));
  const across = liesAcross(panel);
  const scales = across ? { x: { ...y, afterFit: undefined }, y: x } : { x, y };
  const config = chart(
    isBar ? 'bar' : 'line',
    { labels, datasets },
    scales,
    named || series.length > 1,
    heading,
  );
  return across ? onItsSide(config) : config;
}

export function amountText(value: number, unit: string | undefined, { language }: Locale): string {
  const figure = value.toLocaleString(language, { maximumFractionDigits: Math.abs(value) < 1 ? 4 : 2 });
  return /^[%°]/.test(unit ?? '') ? figure + unit : `${figure} ${unit ?? ''}`.trim();
}

function widen(axis: Scale): void {
  axis.width = Math.max(axis.width, AXIS_WIDTH);
}

function spread(values: Series['values'], { start, end }: Span): { x: number; y: number | null }[] {
  return values.map((y, at) => ({ x: start + ((at + 0.5) * (end - start)) / values.length, y }));
}

function styleOf({ name, values, earlier }: Series, index: number): Omit<ChartDataset, 'data'> {
  const colour = earlier ? EARLIER : COLOURS[index % COLOURS.length];
  const isLone = (at: number): boolean => values[at - 1] == null && values[at + 1] == null;
  const line = {
    pointRadius: values.map((_, at) => (values.length <= 16 || isLone(at) ? 5 : 0)),
    borderJoinStyle: 'round',
  };
  const bar = { borderRadius: 4, maxBarThickness: 90 };
  return { label: clipped(name, 56), borderColor: colour, backgroundColor: colour, ...line, ...bar };
}

function timeAxis(span: Span, locale: Locale): object {
  const ticks = ticksOf(span, locale);
  return {
    type: 'linear',
    min: span.start,
    max: span.end,
    grid: { color: GRID },
    ticks: { autoSkip: false, maxRotation: 0, padding: 8, callback: (at: number) => ticks.get(at) },
    afterBuildTicks(axis: Scale): void {
      axis.ticks = [...ticks.keys()].map((value) => ({ value }));
    },
    afterFit(axis: Scale): void {
      axis.paddingRight = RIGHT_MARGIN;
    },
  };
}

/** Each device is a strip, under its name. */
function statesOf({ bands, span }: Panel & { kind: 'states' }, locale: Locale): ChartConfiguration {
  const byState = groupBy(bands, ({ state }) => state);
  const active = byState.filter(([{ tone }]) => tone === 'active');
  const datasets = byState.map((group) => {
    const [{ state, tone }] = group;
    return {
      label: clipped(state, 24),
      backgroundColor: tone === 'active' ? COLOURS[active.indexOf(group) % COLOURS.length] : TONES[tone],
      data: group.map(({ row, start, end }) => ({ y: row, x: [start, end] })),
      // A door that stood open for a minute must show in a week.
      minBarLength: tone === 'resting' ? 0 : 4,
      order: tone === 'resting' ? 1 : 0,
      grouped: false,
      barThickness: 30,
    };
  });
  const labels = [...new Set(bands.map(({ row }) => row))];
  const ticks = { mirror: true, labelOffset: -33, padding: 0, z: 1, autoSkip: false };
  const y = { grid: { display: false }, border: { display: false }, ticks, afterFit: widen };
  const config = chart('bar', { labels, datasets }, { x: timeAxis(span, locale), y }, true);
  return onItsSide(config);
}

function onItsSide(config: ChartConfiguration): ChartConfiguration {
  return { ...config, options: { ...config.options, indexAxis: 'y' } };
}

function chart(
  type: 'bar' | 'line',
  data: object,
  scales: Scales,
  legend: boolean,
  heading?: string,
): ChartConfiguration {
  const options = {
    responsive: false,
    animation: false,
    devicePixelRatio: 1,
    layout: { padding: { top: 8, right: 12, bottom: 20 } },
    elements: { line: { borderWidth: 4 } },
    scales,
    plugins: {
      title: {
        display: Boolean(heading),
        text: clipped(heading ?? '', 60),
        align: 'start',
        color: '#1c2430',
        padding: 4,
      },
      legend: { display: legend, align: 'start', labels: { boxWidth: 20, boxHeight: 20, padding: 18 } },
    },
  };
  return { type, data, options } as ChartConfiguration;
}
