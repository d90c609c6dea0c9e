import type { JSX } from 'preact';
import { changeSettings, settings } from '../state/settings';
import { Choice, Dialog, optionsOf } from '../ui/controls';
import { OfflineNote } from '../ui/notices';
import { _, language, languageNames, pgettext } from '../words/language';

export function SettingsDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const now = settings.value;
  const auto = _('Automatic');
  return (
    <Dialog title={_('Settings')} onClose={onClose}>
      <Choice
        label={_('Language')}
        value={language.value}
        options={languageNames()}
        onChange={(tag) => changeSettings({ language: tag })}
      />
      <Choice
        label={_('Sound')}
        value={now.sound}
        options={[
          [true, _('On')],
          [false, _('Off')],
        ]}
        onChange={(sound) => changeSettings({ sound })}
      />
      <Choice
        label={_('Colours')}
        value={now.theme}
        options={optionsOf({ auto, light: _('Light'), dark: _('Dark') })}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label={_('Board')}
        value={now.lie}
        options={optionsOf({
          auto,
          across: _('Across'),
          upright: _('Upright'),
        })}
        onChange={(lie) => changeSettings({ lie })}
      />
      <Choice
        label={pgettext('speed of the animation', 'Sowing')}
        value={now.pace}
        options={optionsOf({
          slow: _('Slow'),
          usual: _('Usual'),
          fast: _('Fast'),
        })}
        onChange={(pace) => changeSettings({ pace })}
      />
      <OfflineNote />
    </Dialog>
  );
}
