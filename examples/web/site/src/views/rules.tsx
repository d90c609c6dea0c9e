// The rules with pictures. The library plays each example, under the rule set that is chosen.
import { useSignal } from '@preact/signals';
import { about, Position, type Rules } from 'libkalah';
import type { JSX } from 'preact';
import { Board } from '../board/board';
import { cursors } from '../state/session';
import { Menu } from '../ui/controls';
import { RuleChoice } from '../ui/rule-choice';
import { SpectrumLink } from '../ui/spectrum-link';
import { _, capitalised } from '../words/language';
import { BASES, ENDINGS, partsOf, type ExampleMove } from '../words/rules-text';
import { describeMove } from '../words/move-text';
import { TextPage } from './layout';

interface ExampleProps {
  readonly title: string;
  readonly rule: string;
  readonly rules: Rules;
  readonly move: ExampleMove;
}

function Example({ title, rule, rules, move: [text, pit] }: ExampleProps): JSX.Element {
  const before = Position.read(text, { rules, hasKalahs: true });
  const after = before.play(pit);
  const pictures = [
    { position: before, caption: _('Before'), kind: 'good' },
    { position: after, caption: _('After'), kind: 'last' },
  ] as const;
  return (
    <section class="card">
      <h2>{title}</h2>
      <p>{rule}</p>
      <div class="before-after">
        {pictures.map(({ position, caption, kind }) => (
          <figure key={kind}>
            <Board
              key={position.text}
              frame={position}
              picture={`${caption}: ${position.text}`}
              marks={[{ side: 'south', pit, kind }]}
            />
            <figcaption class="note">{caption}</figcaption>
          </figure>
        ))}
      </div>
      <p class="note">{describeMove(before, pit)}</p>
    </section>
  );
}

function Keys(): JSX.Element {
  const keys = [
    ['Q A O P', _('move up, down, left and right; arrows do too, in play')],
    [_('Space'), _('sow the pit, or press the button')],
    ['1 … 9 0 - =', _('sow pit 1 to 12')],
    ['W', _('swap seats, under the pie rule')],
    ['U R', _('undo and redo; ← and → in analysis and review')],
    ['H', _('a hint; in a review, the answer')],
    ['F G', _('play one step of the best turn, or all of it')],
    ['↑ ↓', _('in a review, from slip to slip')],
    ['M', _('correct, promote or delete the last move')],
    ['N S', _('a new game; share')],
    ['E I', _('in analysis, set up a board; finish it. Type each count, with + for each ten')],
    ['T C', _('while setting up, change the side to move; clear the board')],
  ];
  return (
    <section class="card">
      <h2>{_('Keys')}</h2>
      <dl class="keys">
        {keys.flatMap(([key, use]) => [<dt key={key}>{key}</dt>, <dd key={use}>{use}</dd>])}
      </dl>
    </section>
  );
}

export function RulesView(): JSX.Element {
  const chosen = useSignal(cursors.play.game.position.rules);
  const rules = chosen.value;
  const [base, ending] = partsOf(rules);
  const { firstExample } = ENDINGS[ending];
  return (
    <TextPage title={_('The rules')}>
      <p>
        {_(
          'A kalah is the large pit at the end of a row. Whoever ends with more stones in their kalah wins.',
        )}
      </p>
      <div class="pair">
        <RuleChoice rules={rules} onChange={(other) => (chosen.value = other)} Control={Menu} />
      </div>
      <Example
        title={_('Sowing')}
        rule={_(
          'You own a row of pits and the kalah to its right. Empty one of your pits and sow its stones one by one, counterclockwise, through your kalah but not the other.',
        )}
        rules={rules}
        move={['3,3,4,2,0/2,0,3,3,0/s', 3]}
      />
      <Example
        title={_('An extra turn')}
        rule={_('Last stone in your kalah: you move again.')}
        rules={rules}
        move={['2,3,1,2,1/3,2,1,3,2/s', 2]}
      />
      <Example
        title={capitalised(_(BASES[base].exampleTitle ?? BASES[base].title))}
        rule={_(BASES[base].rule)}
        rules={rules}
        move={BASES[base].example}
      />
      {firstExample && (
        <Example
          title={_(firstExample.title)}
          rule={_(firstExample.rule)}
          rules={rules}
          move={firstExample.example}
        />
      )}
      <Example
        title={_('The end')}
        rule={_(ENDINGS[ending].rule)}
        rules={rules}
        move={ENDINGS[ending].example}
      />
      <section class="card">
        <h2>{_('Pie rule')}</h2>
        <p>
          {_(
            'Moving first is an advantage, and the pie rule takes it away. One player opens, and the other then chooses: to answer, or to swap seats and take over that opening. After a swap the board turns round, and the first player moves next. Choose it under New game.',
          )}
        </p>
      </section>
      <section class="card">
        <h2>{_('Coming from another app?')}</h2>
        <p>
          {_(
            "Most use the standard rules, as GamePigeon's Capture mode seems to; its other mode is Avalanche. Board Game Arena plays until stuck, and FairKalah has the empty capture.",
          )}
        </p>
      </section>
      <Keys />
      <SpectrumLink />
      <p class="note">{_('libkalah %s. Everything runs on your device.', about.version)}</p>
    </TextPage>
  );
}
