// The parts that the dialogs for a new game share.
import { about, type Pie } from 'libkalah';
import type { JSX } from 'preact';
import { changeSettings, settings, type Settings } from '../state/settings';
import { Choice, Menu, numbersUpTo } from '../ui/controls';
import { RuleChoice } from '../ui/rule-choice';
import { _, pgettext } from '../words/language';
import { explainPie } from '../words/pie-text';

/** 0 for another person. */
export function opponentLevel(): number {
  const { twoPlayers, level } = settings.peek();
  return twoPlayers ? 0 : level;
}

function describeLevel(level: number): string {
  if (level <= 2) return _('For a child, or a first game.');
  if (level <= 4) return _('It looks a turn or two ahead, and slips often.');
  if (level <= 6) return _('It sees most traps.');
  if (level <= 8) return _('Hard to beat.');
  return _('Full strength: often perfect.');
}

export function OpponentChoice(): JSX.Element {
  const { twoPlayers, level } = settings.value;
  return (
    <>
      <Choice
        label={_('Opponent')}
        value={twoPlayers}
        options={[
          [false, _('Computer')],
          [true, _('Two players')],
        ]}
        onChange={(chosen) => changeSettings({ twoPlayers: chosen })}
      />
      {!twoPlayers && (
        <Choice
          label={_('Level')}
          value={level}
          options={numbersUpTo(about.maxLevel)}
          note={describeLevel(level)}
          onChange={(chosen) => changeSettings({ level: chosen })}
        />
      )}
    </>
  );
}

function mostStones(pits: number): number {
  return Math.floor(about.maxStones / (2 * pits));
}

export type BoardKind = Pick<Settings, 'rules' | 'pie' | 'pits' | 'stones'>;

interface BoardChoiceProps {
  readonly board: BoardKind;
  readonly onChange: (board: BoardKind) => void;
}

export function BoardChoice({
  board: { rules, pie, pits, stones },
  onChange,
}: BoardChoiceProps): JSX.Element {
  return (
    <>
      <RuleChoice
        rules={rules}
        onChange={(chosen) => onChange({ rules: chosen, pie, pits, stones })}
      />
      <div class="pair">
        <Menu
          label={_('Pits in a row')}
          value={pits}
          options={numbersUpTo(about.maxPits)}
          onChange={(chosen) =>
            onChange({ rules, pie, pits: chosen, stones: Math.min(stones, mostStones(chosen)) })
          }
        />
        <Menu
          label={_('Stones in a pit')}
          value={stones}
          options={numbersUpTo(mostStones(pits))}
          onChange={(chosen) => onChange({ rules, pie, pits, stones: chosen })}
        />
      </div>
      <Choice<Pie | null>
        label={_('Pie rule')}
        value={pie}
        options={[
          [null, pgettext('pie rule', 'Off')],
          ['turn', _('After a turn')],
          ['move', _('After a move')],
        ]}
        note={explainPie(pie)}
        onChange={(chosen) => onChange({ rules, pie: chosen, pits, stones })}
      />
    </>
  );
}
