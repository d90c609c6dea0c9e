import type { JSX } from 'preact';
import { changeSettings, settings } from '../state/settings';
import { Choice, Dialog, optionsOf } from '../ui/controls';
import { OfflineNote } from '../ui/notices';
import { tr } from '../words/language';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const now = settings.value;
  const auto = tr('Automatic', 'Авто');
  return (
    <Dialog title={tr('Settings', 'Настройки')} onClose={onClose}>
      <Choice
        label={tr('Language', 'Язык')}
        value={now.language}
        options={optionsOf({ en: 'English', ru: 'Русский' })}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        label={tr('Sound', 'Звук')}
        value={now.sound}
        options={[
          [true, tr('On', 'Включён')],
          [false, tr('Off', 'Выключен')],
        ]}
        onChange={(sound) => changeSettings({ sound })}
      />
      <Choice
        label={tr('Colours', 'Тема')}
        value={now.theme}
        options={optionsOf({ auto, light: tr('Light', 'Светлая'), dark: tr('Dark', 'Тёмная') })}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={tr('Board', 'Доска')}
        value={now.lie}
        options={optionsOf({
          auto,
          across: tr('Across', 'Поперёк'),
          upright: tr('Upright', 'Вдоль'),
        })}
        onChange={(lie) => changeSettings({ lie })}
      />
      <Choice
        label={tr('Sowing', 'Скорость ходов')}
        value={now.pace}
        options={optionsOf({
          slow: tr('Slow', 'Медленно'),
          usual: tr('Usual', 'Обычно'),
          fast: tr('Fast', 'Быстро'),
        })}
        onChange={(pace) => changeSettings({ pace })}
      />
      <OfflineNote />
    </Dialog>
  );
}
