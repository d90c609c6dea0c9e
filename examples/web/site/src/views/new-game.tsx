import { useSignal } from '@preact/signals';
import { about, Game, KalahError, Position } from 'libkalah';
import type { JSX } from 'preact';
import { notice } from '../state/notices';
import { loneHuman, withOpponent } from '../state/seats';
import { playing } from '../state/session';
import { changeSettings, settings, type Settings } from '../state/settings';
import { engine, useThinking } from '../state/thinking';
import { Choice, Dialog, Menu, numbersUpTo, optionsOf } from '../ui/controls';
import { tr } from '../words/language';
import { RuleChoice } from './rule-choice';

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export function opponentLevel(): number {
  const { twoPlayers, level } = settings.peek();
  return twoPlayers ? 0 : level;
}

function mostStones(pits: number): number {
  return Math.floor(about.maxStones / (2 * pits));
}

async function findStart(signal: AbortSignal): Promise<Position> {
  const { rules, pits, stones, moveFirst, start } = settings.peek();
  const options = { rules, pits, stones, first: moveFirst ? 'south' : 'north' } as const;
  if (start === 'even') return Position.start(options);
  if (start === 'random') return Position.random(randomSeed(), options);
  return (await engine.fairStart(randomSeed(), { ...options, signal })).position;
}

function tellLevel(level: number): string {
  if (level <= 2) return tr('For a child, or a first game.', 'Для ребёнка или первой партии.');
  if (level <= 4)
    return tr(
      'It looks a turn or two ahead, and slips often.',
      'Считает на ход-два и часто ошибается.',
    );
  if (level <= 6) return tr('It sees most traps.', 'Видит почти все ловушки.');
  if (level <= 8) return tr('Hard to beat.', 'Обыграть трудно.');
  return tr('Full strength: often perfect.', 'Полная сила: часто играет безошибочно.');
}

function tellStart(start: Settings['start']): string {
  return {
    even: tr('Every pit has the same number of stones.', 'Во всех лунках камней поровну.'),
    random: tr('The same stones, spread unevenly.', 'Те же камни, разложенные неровно.'),
    fair: tr(
      'An uneven start within two stones of a draw.',
      'Неровная расстановка в пределах двух камней от ничьей.',
    ),
  }[start];
}

export function NewGameDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const starting = useSignal(false);
  const { twoPlayers, level, moveFirst, rules, pits, stones, start } = settings.value;
  const game = playing.game.value;

  async function begin(signal: AbortSignal): Promise<void> {
    try {
      notice.value = null;
      playing.open(withOpponent(Game.start(await findStart(signal)), 'south', opponentLevel()));
    } catch (error) {
      if (!(error instanceof KalahError)) throw error;
      notice.value = {
        text: () => `${tr('No new game was started', 'Новая партия не начата')}: ${error.message}`,
      };
    } finally {
      onClose();
    }
  }
  useThinking(starting.value ? begin : null, []);

  function changeOpponent(): void {
    playing.show(
      withOpponent(game, loneHuman(game) ?? game.position.toMove ?? 'south', opponentLevel()),
    );
    onClose();
  }

  const firstNames = twoPlayers
    ? [tr('South', 'Юг'), tr('North', 'Север')]
    : [tr('You', 'Вы'), tr('The computer', 'Компьютер')];
  return (
    <Dialog title={tr('New game', 'Новая партия')} onClose={onClose}>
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
          note={tellLevel(level)}
          onChange={(chosen) => changeSettings({ level: chosen })}
        />
      )}
      <Choice
        label={tr('First move', 'Первый ход')}
        value={moveFirst}
        options={[
          [true, firstNames[0]],
          [false, firstNames[1]],
        ]}
        onChange={(chosen) => changeSettings({ moveFirst: chosen })}
      />
      <RuleChoice rules={rules} onChange={(chosen) => changeSettings({ rules: chosen })} />
      <div class="pair">
        <Menu
          label={tr('Pits a side', 'Лунок в ряду')}
          value={pits}
          options={numbersUpTo(about.maxPits)}
          onChange={(chosen) =>
            changeSettings({ pits: chosen, stones: Math.min(stones, mostStones(chosen)) })
          }
        />
        <Menu
          label={tr('Stones a pit', 'Камней в лунке')}
          value={stones}
          options={numbersUpTo(mostStones(pits))}
          onChange={(chosen) => changeSettings({ stones: chosen })}
        />
      </div>
      <Choice
        label={tr('Start', 'Расстановка')}
        value={start}
        options={optionsOf({
          even: tr('Even', 'Ровная'),
          random: tr('Uneven', 'Случайная'),
          fair: tr('Fair', 'Равная'),
        })}
        note={tellStart(start)}
        onChange={(chosen) => changeSettings({ start: chosen })}
      />
      {game.played > 0 && game.position.toMove && (
        <button onClick={changeOpponent}>
          {tr('Keep this game, with this opponent', 'Продолжить партию с этим соперником')}
        </button>
      )}
      <div class="actions">
        <button class="primary" autofocus onClick={() => (starting.value = true)}>
          {starting.value
            ? tr('Setting out the stones…', 'Раскладываем камни…')
            : tr('Start the game', 'Начать партию')}
        </button>
      </div>
    </Dialog>
  );
}
