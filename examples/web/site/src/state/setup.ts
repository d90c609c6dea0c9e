// The board that is being copied in Set up. It is stored until it is finished or cancelled.
import { batch, signal } from '@preact/signals';
import { Game, Position, type Board, type Rules, type Side } from 'libkalah';
import { _ } from '../words/language';
import { notice } from './notices';
import { routeTo } from './find-position';
import { opposite } from './seats';
import { cursors, openImported, settingUp, view } from './session';
import { loadObject, onStorageChange, store } from './storage';

export interface Setup extends Board {
  readonly toMove: Side;
  /** The user has said who moves. Otherwise `toMove` is only as it was in the game. */
  readonly isSideChosen?: boolean;
  readonly rules: Rules;
  /** The pit or kalah to fill in next, in the order that they are drawn. */
  readonly index: number;
  /** What +10 has added for it so far: 0, 10, 20 and so on. */
  readonly tens: number;
  /** A position that was typed or pasted. It takes the place of all the rest. */
  readonly text: string;
}

/** Null if there is none, or it is damaged. */
function loadSetup(): Setup | null {
  const stored = loadObject('setup') as Partial<Setup>;
  const { rows, kalahs, toMove, rules, index, tens, text } = stored;
  const fields = [kalahs?.south, kalahs?.north, toMove, rules, index, tens, text];
  const hasRows = rows?.south?.length && rows.south.length === rows.north?.length;
  return hasRows && !fields.includes(undefined) ? (stored as Setup) : null;
}

/** Null until something is changed in the editor. */
const unfinished = signal(loadSetup());
onStorageChange(() => {
  const stored = loadSetup();
  // An editor on screen keeps its board, even if another window cancels the same one.
  if (!stored && settingUp.peek() && view.peek() === 'analyse') saveSetup(unfinished.peek());
  else unfinished.value = stored;
});

export function setupOf({ rows, kalahs, toMove, rules }: Position): Setup {
  return { rows, kalahs, rules, toMove: toMove ?? 'south', index: 0, tens: 0, text: '' };
}

export function startSetup(): void {
  notice.value = unfinished.peek() && {
    text: () => _('This is the board that you began earlier.'),
    action: {
      label: () => _('Start afresh'),
      run: () => replaceSetup(setupOf(cursors.analyse.game.position)),
    },
  };
  cursors.analyse.animation.stop();
  settingUp.value = true;
}

export function currentSetup(): Setup {
  return unfinished.value ?? setupOf(cursors.analyse.game.position);
}

/** Null erases it. */
export function saveSetup(setup: Setup | null): void {
  unfinished.value = setup;
  store('setup', setup && JSON.stringify(setup));
}

/** Puts `setup` in place of the board so far, and offers that board back. Null closes the editor. */
export function replaceSetup(setup: Setup | null): void {
  const discarded = unfinished.peek();
  const undo = (): void => {
    saveSetup(discarded);
    settingUp.value = true;
  };
  batch(() => {
    saveSetup(setup);
    settingUp.value = setup !== null;
    notice.value = discarded && {
      text: () => _('The board you set up is dropped.'),
      action: { label: () => _('Bring it back'), run: undo },
    };
  });
}

/** The game goes on if it can reach this board. Unless the side was chosen, either may be to move. */
export function finishSetup(position: Position, isSideChosen: boolean): void {
  const { analyse } = cursors;
  const { game, nearSide } = analyse;
  const { toMove, rules } = position;
  const route =
    routeTo(game, position) ??
    (toMove && !isSideChosen
      ? routeTo(game, Position.of(position, opposite(toMove), rules))
      : null);
  batch(() => {
    notice.value = null;
    if (route) analyse.goTo(route.line);
    else openImported('analyse', Game.start(position), nearSide);
    if (route?.added.length) {
      analyse.play(route.added);
      const turn = route.added.join('-');
      notice.value = {
        text: () => _('The turn %s leads here, so it is added.', turn),
      };
    }
    saveSetup(null);
    settingUp.value = false;
  });
}
