// The rules with pictures. The library plays each example, under the rule set that is chosen.
import { useSignal } from '@preact/signals';
import { about, Position, type Base, type Rules } from 'libkalah';
import type { JSX } from 'preact';
import { Board } from '../board/board';
import { cursors } from '../state/session';
import { Menu } from '../ui/controls';
import { RuleChoice } from '../ui/rule-choice';
import { tr } from '../words/language';
import { baseNames, partsOf } from '../words/names';
import { captureRule, endingRule } from '../words/rulebook';
import { describeMove } from '../words/story';
import { TextPage } from './layout';

interface ExampleProps {
  readonly title: string;
  readonly rule: string;
  readonly rules: Rules;
  readonly move: readonly [position: string, pit: number];
}

const CAPTURE_EXAMPLES: Record<Base, ExampleProps['move']> = {
  standard: ['2,3,0,1,2/2,5,1,3,1/s', 1],
  'empty-capture': ['2,3,0,1,2/2,0,4,3,1/s', 1],
  'no-capture': ['2,3,0,1,2/2,5,1,3,1/s', 1],
  avalanche: ['1,3,1,2,0/0,2,1,3,1/s', 1],
};

const EMPTIES_ROW = ['0,0,0,2,10/0,2,3,1,6/s', 4] as const;
const LEAVES_NO_MOVE = ['0,0,0,1,11/2,0,3,1,6/s', 4] as const;

function Example({ title, rule, rules, move: [text, pit] }: ExampleProps): JSX.Element {
  const before = Position.read(text, { rules, hasKalahs: true });
  const after = before.play(pit);
  const pictures = [
    { position: before, caption: tr('Before', 'До хода'), kind: 'good' },
    { position: after, caption: tr('After', 'После хода'), kind: 'last' },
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
    [
      'Q A O P',
      tr(
        'move up, down, left and right; arrows do too, in play',
        'вверх, вниз, влево, вправо; в игре также стрелки',
      ),
    ],
    [
      tr('Space', 'Пробел'),
      tr('sow the pit, or press the button', 'ход из лунки или нажатие кнопки'),
    ],
    ['1 … 9 0 - =', tr('sow pit 1 to 12', 'ход из лунки от 1 до 12')],
    [
      'U R',
      tr(
        'undo and redo; ← and → in analysis and review',
        'назад и вперёд; в анализе и разборе также ← и →',
      ),
    ],
    ['H', tr('a hint; in a review, the answer', 'подсказка; в разборе ответ')],
    [
      'F G',
      tr('play one step of the best turn, or all of it', 'сыграть шаг лучшего хода или весь ход'),
    ],
    ['↑ ↓', tr('in a review, from slip to slip', 'в разборе: от ошибки к ошибке')],
    ['M', tr('correct, promote or delete the last move', 'исправить, повысить или удалить ход')],
    ['N S', tr('a new game; share', 'новая партия; поделиться')],
    [
      'E I',
      tr(
        'in analysis, set up a board; finish it. Type each count, with + for each ten',
        'в анализе: расставить камни; закончить. Вводите числа, нажимая + за каждый десяток',
      ),
    ],
    [
      'T C',
      tr(
        'while setting up, change the side to move; clear the board',
        'при расстановке: сменить очередь хода; очистить доску',
      ),
    ],
  ];
  return (
    <section class="card">
      <h2>{tr('Keys', 'Клавиши')}</h2>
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
  return (
    <TextPage title={tr('The rules', 'Правила игры')}>
      <p>
        {tr(
          'You own a row of pits, and the large one at its right-hand end: your kalah. Whoever ends with more stones in their kalah wins.',
          'У вас ряд лунок и большая лунка справа от него: ваш калах. Побеждает тот, у кого в конце игры в калахе больше камней.',
        )}
      </p>
      <div class="pair">
        <RuleChoice rules={rules} onChange={(other) => (chosen.value = other)} Control={Menu} />
      </div>
      <Example
        title={tr('Sowing', 'Ход')}
        rule={tr(
          'Empty one of your pits, and drop its stones one by one, counterclockwise: into your kalah too, but never your opponent’s.',
          'Возьмите все камни из своей лунки и разложите их по одному против часовой стрелки, включая свой калах, но минуя чужой.',
        )}
        rules={rules}
        move={['3,3,4,2,0/2,0,3,3,0/s', 3]}
      />
      <Example
        title={tr('An extra turn', 'Повторный ход')}
        rule={tr(
          'If your last stone lands in your kalah, you move again.',
          'Если последний камень попал в ваш калах, вы ходите ещё раз.',
        )}
        rules={rules}
        move={['2,3,1,2,1/3,2,1,3,2/s', 2]}
      />
      <Example
        title={base === 'standard' ? tr('Capture', 'Захват') : baseNames()[base]}
        rule={captureRule(base)}
        rules={rules}
        move={CAPTURE_EXAMPLES[base]}
      />
      {ending === '+stuck' && (
        <Example
          title={tr('An empty row', 'Пустой ряд')}
          rule={tr(
            'An empty row does not end the game while the other side has the move: it may sow stones back.',
            'Пока ходит соперник, пустой ряд игру не кончает: в него ещё могут попасть камни.',
          )}
          rules={rules}
          move={EMPTIES_ROW}
        />
      )}
      <Example
        title={tr('The end', 'Конец игры')}
        rule={endingRule(ending)}
        rules={rules}
        move={ending === '+stuck' ? LEAVES_NO_MOVE : EMPTIES_ROW}
      />
      <section class="card">
        <h2>{tr('Coming from another app?', 'Играли в другом приложении?')}</h2>
        <p>
          {tr(
            'Most use the standard rules, as GamePigeon’s Capture mode seems to; its other mode is Avalanche. Board Game Arena plays until stuck, and FairKalah has the empty capture.',
            'Почти везде правила обычные; похоже, таков и режим Capture в GamePigeon, а второй его режим называется лавиной. На Board Game Arena играют, пока есть ход, а в FairKalah с пустым захватом.',
          )}
        </p>
      </section>
      <Keys />
      <p class="note">
        {tr(
          `libkalah ${about.version}. Everything runs on your device.`,
          `libkalah ${about.version}. Всё считается на вашем устройстве.`,
        )}
      </p>
    </TextPage>
  );
}
