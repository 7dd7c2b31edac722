export const themes = ['system', 'light', 'dark'] as const;
export type Theme = (typeof themes)[number];

const STORED_AS = 'hearth.theme';

export function storedTheme(): Theme {
  return themes.find((theme) => theme === localStorage.getItem(STORED_AS)) ?? 'system';
}

export function chooseTheme(theme: Theme): void {
  localStorage.setItem(STORED_AS, theme);
  document.documentElement.dataset.theme = theme;
}

document.documentElement.dataset.theme = storedTheme();
