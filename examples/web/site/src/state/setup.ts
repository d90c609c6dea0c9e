// The board that is being copied in Set up. It is stored until it is finished or cancelled.
import { batch, signal } from '@preact/signals';
import { Game, type Board, type Position, type Rules, type Side } from 'libkalah';
import { tr } from '../words/language';
import { onlyTurnBetween } from './lines';
import { notice } from './notices';
import { cursors, openImported, settingUp } from './session';
import { loadObject, onStorageChange, store } from './storage';

export interface Setup extends Board {
  readonly toMove: Side;
  readonly rules: Rules;
  /** The place whose count comes next, in reading order, and the tens entered for it. */
  readonly index: number;
  readonly tens: number;
  /** A position that was typed or pasted. It takes the place of all the rest. */
  readonly text: string;
}

/** Null if there is none, or it is damaged. */
function loadSetup(): Setup | null {
  const { rows, kalahs, toMove, rules, index, tens, text } = loadObject('setup') as Partial<Setup>;
  const fields = [kalahs?.south, kalahs?.north, toMove, rules, index, tens, text];
  const isWhole = rows?.south?.length && rows.south.length === rows.north?.length;
  return isWhole && !fields.includes(undefined)
    ? ({ rows, kalahs, toMove, rules, index, tens, text } as Setup)
    : null;
}

/** Null until something is changed in the editor. */
const unfinished = signal(loadSetup());
// An editor that is open keeps its board, even if another window cancels the same one.
onStorageChange(
  () => (unfinished.value = loadSetup() ?? (settingUp.peek() ? unfinished.peek() : null)),
);

export function setupOf({ rows, kalahs, toMove, rules }: Position): Setup {
  return { rows, kalahs, rules, toMove: toMove ?? 'south', index: 0, tens: 0, text: '' };
}

export function startSetup(): void {
  notice.value = null;
  cursors.analyse.sower.stop();
  settingUp.value = true;
}

export function currentSetup(): Setup {
  return unfinished.value ?? setupOf(cursors.analyse.game.position);
}

export function keepSetup(setup: Setup | null): void {
  unfinished.value = setup;
  store('setup', setup && JSON.stringify(setup));
}

/** Puts `setup` in place of the board so far, and offers that board back. Null closes the editor. */
export function discardSetup(setup: Setup | null): void {
  const discarded = unfinished.peek();
  const undo = (): void => {
    keepSetup(discarded);
    settingUp.value = true;
  };
  batch(() => {
    keepSetup(setup);
    settingUp.value = setup !== null;
    notice.value = discarded && {
      text: () => tr('The board you set up is dropped.', 'Ваша расстановка сброшена.'),
      action: { label: () => tr('Bring it back', 'Вернуть'), run: undo },
    };
  });
}

/** The game keeps its moves if it has this position, or is one turn short of it. */
export function finishSetup(position: Position): void {
  const { analyse } = cursors;
  const { game, state } = analyse;
  const played = game.positions.findIndex((other) => other.equals(position));
  const turn = played < 0 && onlyTurnBetween(game.position, position);
  batch(() => {
    notice.value = null;
    if (played >= 0) analyse.seek(played);
    else if (!turn) openImported('analyse', Game.start(position), state.near);
    else {
      analyse.play(turn);
      const moves = turn.join('-');
      notice.value = {
        text: () =>
          tr(
            `The turn ${moves} leads here, so it is added.`,
            `Сюда ведёт ход ${moves}: он записан.`,
          ),
      };
    }
    keepSetup(null);
    settingUp.value = false;
  });
}
