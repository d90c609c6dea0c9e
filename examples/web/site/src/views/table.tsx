// What Play, Analyse and Review have in common.
import { useSignal } from '@preact/signals';
import type { BySide, Game, Side } from 'libkalah';
import type { ComponentChildren, JSX } from 'preact';
import type { BoardProps, Mark } from '../board/board';
import { announce } from '../state/notices';
import { loneHuman } from '../state/seats';
import type { Table } from '../state/table';
import type { Plan } from '../state/thinking';
import { Tool } from '../ui/controls';
import { tr } from '../words/language';
import { seatName } from '../words/names';
import { tellStep } from '../words/story';
import { ShareDialog } from './share';
import './views.css';

export function Panel({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <section class="panel" tabIndex={0} aria-label={tr('Details', 'Подробности')}>
      {children}
    </section>
  );
}

export function ShareTool({ game }: { game: Game }): JSX.Element {
  const open = useSignal(false);
  return (
    <>
      <Tool
        icon="share"
        label={tr('Share', 'Поделиться')}
        keys="S"
        onClick={() => (open.value = true)}
      />
      {open.value && <ShareDialog game={game} onClose={() => (open.value = false)} />}
    </>
  );
}

export function namesIn(game: Game): BySide<string> {
  return { south: seatName(game, 'south'), north: seatName(game, 'north') };
}

export function tellEmpty(pit: number): string {
  return tr(`Pit ${pit} is empty.`, `Лунка ${pit} пуста.`);
}

/** The board of a table, where the person at the screen may sow the pits of `choosable`. */
export function boardOf(table: Table, choosable: Side | null, plan: Plan | null): BoardProps {
  const game = table.game.value;
  const { position } = game;
  const moving = table.sower.frame.value;
  const lastMover = game.positions[game.played - 1]?.toMove;
  const marks: Mark[] = [];
  if (plan && position.toMove && !moving)
    marks.push({ side: position.toMove, pit: plan.turn[plan.done], kind: 'good' });
  if (lastMover) marks.push({ side: lastMover, pit: game.moves[game.played - 1], kind: 'last' });
  return {
    frame: moving ?? position,
    near: loneHuman(game),
    toMove: moving ? lastMover : position.toMove,
    marks,
    choosable,
    onTap: moving ? (): void => table.sower.skip() : undefined,
    onChoose({ side, pit }): void {
      if (side !== position.toMove) return;
      if (position.legalMoves.includes(pit)) void table.playTurn([pit]);
      else announce(tellEmpty(pit));
    },
  };
}

/** The best turn, a step at a time. */
export function PlanView({ table, plan }: { table: Table; plan: Plan }): JSX.Element {
  const { turn, done } = plan;
  const pit = turn[done];
  const rest = turn.slice(done);
  return (
    <div class="plan">
      <div class="row">
        <button aria-keyshortcuts="F" onClick={() => void table.playTurn([pit])}>
          {tr(`Sow pit ${pit}`, `Из лунки ${pit}`)}
        </button>
        {turn.length > 1 && (
          <button aria-keyshortcuts="G" onClick={() => void table.playTurn(rest)}>
            {tr('Play the whole turn', 'Сыграть весь ход')}
          </button>
        )}
      </div>
      <div class="row">
        <ol class="steps" aria-label={tr('The best turn', 'Лучший ход')}>
          {turn.map((step, i) => (
            <li
              key={i}
              class={i < done ? 'done' : undefined}
              aria-current={i === done ? 'step' : undefined}
            >
              {step}
            </li>
          ))}
        </ol>
        <span class="note">{tellStep(table.game.value.position, pit)}</span>
      </div>
    </div>
  );
}
