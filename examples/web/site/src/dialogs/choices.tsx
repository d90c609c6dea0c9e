// The parts that the dialogs for a new game share.
import { about } from 'libkalah';
import type { JSX } from 'preact';
import { changeSettings, settings, type Settings } from '../state/settings';
import { Choice, Menu, numbersUpTo } from '../ui/controls';
import { RuleChoice } from '../ui/rule-choice';
import { tr } from '../words/language';

/** 0 for another person. */
export function opponentLevel(): number {
  const { twoPlayers, level } = settings.peek();
  return twoPlayers ? 0 : level;
}

function describeLevel(level: number): string {
  if (level <= 2) return tr('For a child, or a first game.', 'Для ребёнка или первой партии.');
  if (level <= 4)
    return tr(
      'It looks a turn or two ahead, and slips often.',
      'Считает на ход-два и часто ошибается.',
    );
  if (level <= 6) return tr('It sees most traps.', 'Видит почти все ловушки.');
  if (level <= 8) return tr('Hard to dropMs.', 'Обыграть трудно.');
  return tr('Full strength: often perfect.', 'Полная сила: часто играет безошибочно.');
}

export function OpponentChoice(): JSX.Element {
  const { twoPlayers, level } = settings.value;
  return (
    <>
      <Choice
        label={tr('Opponent', 'Соперник')}
        value={twoPlayers}
        options={[
          [false, tr('Computer', 'Компьютер')],
          [true, tr('Two players', 'Вдвоём')],
        ]}
        onChange={(chosen) => changeSettings({ twoPlayers: chosen })}
      />
      {!twoPlayers && (
        <Choice
          label={tr('Level', 'Уровень')}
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

export type BoardKind = Pick<Settings, 'rules' | 'pits' | 'stones'>;

interface BoardChoiceProps {
  readonly board: BoardKind;
  readonly onChange: (board: BoardKind) => void;
}

export function BoardChoice({
  board: { rules, pits, stones },
  onChange,
}: BoardChoiceProps): JSX.Element {
  return (
    <>
      <RuleChoice rules={rules} onChange={(chosen) => onChange({ rules: chosen, pits, stones })} />
      <div class="pair">
        <Menu
          label={tr('Pits a side', 'Лунок в ряду')}
          value={pits}
          options={numbersUpTo(about.maxPits)}
          onChange={(chosen) =>
            onChange({ rules, pits: chosen, stones: Math.min(stones, mostStones(chosen)) })
          }
        />
        <Menu
          label={tr('Stones a pit', 'Камней в лунке')}
          value={stones}
          options={numbersUpTo(mostStones(pits))}
          onChange={(chosen) => onChange({ rules, pits, stones: chosen })}
        />
      </div>
    </>
  );
}
