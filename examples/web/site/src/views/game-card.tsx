import { Game } from 'libkalah';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Thumbnail } from '../board/thumbnail';
import { atEnd } from '../state/lines';
import { dateOf } from '../state/saved-games';
import { isAnalysis } from '../state/seats';
import { describeRecordError } from '../words/error-text';
import { _, language, ngettext } from '../words/language';
import { playerName, stateOf } from '../words/names';
import { rulesName } from '../words/rules-text';

const SHOWN_ELSEWHERE =
  /^(format|rules|position|currentline|event|(south|north)(seat)?|analysis)$/i;

function readSaved(record: string): Game | string {
  try {
    return Game.read(record);
  } catch (error) {
    return describeRecordError(error);
  }
}

/** An analysis names players only if it is of somebody's game. */
function describePlayers(game: Game): JSX.Element {
  const hasPlayers = [game.tag('South'), game.tag('North')].some((tag) => tag && tag !== 'human');
  const players = (
    <>
      <bdi>{playerName(game, 'south')}</bdi> – <bdi>{playerName(game, 'north')}</bdi>
    </>
  );
  if (!isAnalysis(game)) return players;
  return (
    <>
      {_('Analysis')}
      {hasPlayers && <>: {players}</>}
    </>
  );
}

function countVariations(game: Game): number {
  const forks = [game.tree()];
  for (const choices of forks) forks.push(...choices.map(({ next }) => next));
  return forks.reduce((sum, choices) => sum + Math.max(choices.length - 1, 0), 0);
}

/** Describes a game's main line, or an analysis's current line. */
function Description({ game }: { game: Game }): JSX.Element {
  const [line, variations] = useMemo(
    () => [atEnd(isAnalysis(game) ? game : game.enterMain()), countVariations(game)],
    [game],
  );
  const name = game.tag('Event');
  const tags = game.tags.filter(([tag]) => !SHOWN_ELSEWHERE.test(tag));
  const length = [
    ngettext('%d move', '%d moves', line.played, line.played),
    variations && ngettext('%d variation', '%d variations', variations, variations),
  ];
  return (
    <div class="summary">
      <div>
        <h3>{name ? <bdi>{name}</bdi> : describePlayers(line)}</h3>
        {name && <p class="players">{describePlayers(line)}</p>}
        <p class="result">{stateOf(line.position)}</p>
        <p class="note">{length.filter(Boolean).join(', ')}</p>
        <p class="note">{rulesName(line.positions[0])}</p>
        {tags.length > 0 && <p class="tags">{tags.map((tag) => tag.join(': ')).join(' · ')}</p>}
      </div>
      <Thumbnail position={line.position} />
    </div>
  );
}

interface Props {
  readonly id: string;
  readonly record: string;
  /** The buttons, for a game that is null if the record cannot be read. */
  readonly actions: (game: Game | null) => ComponentChildren;
}

export function GameCard({ id, record, actions }: Props): JSX.Element {
  const game = useMemo(() => readSaved(record), [record, language.value]);
  const isRead = typeof game !== 'string';
  const date = dateOf(id);
  return (
    <li class="card">
      {isRead ? (
        <Description game={game} />
      ) : (
        <p class="error">{_('This game cannot be read: %s', game)}</p>
      )}
      <time class="note" dateTime={date.toJSON()}>
        {date.toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })}
      </time>
      <div class="row">{actions(isRead ? game : null)}</div>
    </li>
  );
}
