import { Moon, Sun, SunMoon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { chooseLanguage, language, languages, t } from '../lib/i18n.ts';
import { chooseTheme, storedTheme, themes } from '../lib/theme.ts';
import { IconButton, Select } from '../parts/controls.tsx';

const icons = { system: SunMoon, light: Sun, dark: Moon };

export function Preferences(): ReactNode {
  const [theme, setTheme] = useState(storedTheme);
  const next = themes[themes.indexOf(theme) + 1] ?? themes[0];
  return (
    <>
      <Select
        className="quiet"
        aria-label={t('nav.language')}
        value={language()}
        onChange={(event) => chooseLanguage(event.target.value)}
        options={languages.map(({ code, name }) => [code, name])}
      />
      <IconButton
        icon={icons[theme]}
        label={t(`theme.${theme}`)}
        onClick={() => {
          chooseTheme(next);
          setTheme(next);
        }}
      />
    </>
  );
}
