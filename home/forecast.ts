import { z } from 'zod';

const dailyForecast = z.object({
  now: z.object({ unit: z.string().optional() }).default({}),
  type: z.literal('daily'),
  wind_speed_unit: z.string().nullish(),
  columns: z.array(z.string()),
  rows: z.array(z.array(z.unknown())),
});

export interface ForecastDay {
  /** "2030-03-13", on the home's calendar. */
  date: string;
  /** Of its temperatures. */
  unit?: string;
  windUnit?: string;
  /** Under Home Assistant's names, such as `condition` and `templow`. */
  values: Record<string, unknown>;
}

/** Reads the result of `get_forecast`. Empty unless it is a daily forecast. */
export function forecastDays(result: unknown): ForecastDay[] {
  const { now, wind_speed_unit, columns = [], rows = [] } = dailyForecast.safeParse(result).data ?? {};
  return rows.flatMap((row) => {
    const values = Object.fromEntries(columns.map((name, at) => [name, row[at]]));
    const date = /\d{4}-\d\d-\d\d/.exec(String(values.time))?.[0];
    return date ? { date, unit: now?.unit, windUnit: wind_speed_unit ?? undefined, values } : [];
  });
}
