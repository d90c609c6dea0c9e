// The npm package as its users get it: packed, and installed outside the checkout.
import { expect, test } from '@playwright/test';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { native, nativeReview, root, run, serve, web } from './support/programs';
import { WHOLE_GAME } from './support/site';

test.describe.configure({ mode: 'default' });

let project: string;
let server: Awaited<ReturnType<typeof serve>>;

function inProject(program: string, ...args: string[]): string {
  return run(program, args, { cwd: project });
}

test.beforeAll(async () => {
  project = mkdtempSync(`${tmpdir()}/kalah-`);
  writeFileSync(`${project}/package.json`, '{"type": "module"}');
  writeFileSync(`${project}/blank.html`, '<!doctype html>');
  const archive = inProject('npm', 'pack', '--ignore-scripts', '--silent', web).trim();
  inProject('npm', 'install', '--offline', '--no-audit', `./${archive}`);
  server = await serve(project);
});

test.afterAll(async () => {
  await server.close();
  rmSync(project, { recursive: true });
});

/** Runs `trial` with the package, in Node.js and in Chromium. It goes as text: it sees no variable. */
function testInBoth(name: string, expected: () => unknown, trial: (kalah, record) => unknown) {
  const call = (from: string) => `(${trial})(await import('${from}'), '${WHOLE_GAME}')`;

  test(`in Node.js, ${name}`, () => {
    const program = `console.log(JSON.stringify(await ${call('libkalah')}))`;
    expect(JSON.parse(inProject('node', '--input-type=module', '-e', program))).toEqual(expected());
  });

  test(`in Chromium, ${name}`, async ({ page }) => {
    await page.goto(`${server.address}blank.html`);
    const from = `${server.address}node_modules/libkalah/dist/browser/index.js`;
    expect(await page.evaluate(`(async () => ${call(from)})()`)).toEqual(expected());
  });
}

testInBoth(
  'the signature is the native one',
  () =>
    Number(
      /SIGNATURE (\d+)/.exec(readFileSync(`${root}/tests/engine/test_signature.c`, 'utf8'))?.[1],
    ),
  async ({ Engine, Position }) => {
    const engine = new Engine();
    const results = [
      await engine.best(Position.start({ stones: 7 }), { depth: 12 }),
      await engine.solve(Position.start({ stones: 3 })),
      await engine.solve(Position.start({ rules: 'avalanche', pits: 7, stones: 1 }), {
        allMoves: true,
      }),
    ];
    return results.reduce((sum, { nodes }) => sum + nodes, 0);
  },
);

testInBoth(
  'it reports as it deepens, and stops on a signal',
  () => ['AbortError', 4, 2],
  async ({ Engine, Position }) => {
    const engine = new Engine({ memoryMb: 64 });
    const control = new AbortController();
    const depths = new Set();
    const onUpdate = ({ depth }) => depths.add(depth).size === 4 && control.abort();
    const endless = engine.best(Position.start({ pits: 11, stones: 9 }), {
      timeMs: 4e9,
      signal: control.signal,
      onUpdate,
    });
    const next = engine.solve(Position.start({ stones: 3 }));
    return [await endless.catch(({ name }) => name), depths.size, (await next).score];
  },
);

testInBoth(
  'it solves within its least memory',
  () => 10,
  async ({ Engine, Position }) => {
    const engine = new Engine({ memoryMb: 16 });
    return (await engine.solve(Position.start({ rules: 'empty-capture' }))).score;
  },
);

testInBoth(
  'a review is the native one',
  () => nativeReview(WHOLE_GAME).map(({ loss, grade }) => [loss, grade]),
  async ({ Engine, Game }, record) => {
    const { verdicts } = await new Engine().review(Game.read(record));
    return verdicts.map(({ loss, grade }) => [loss, grade]);
  },
);

testInBoth(
  'a game keeps its variations',
  () => [
    [1, 3],
    3,
    [3, 6, 2, 3, 5],
    [3, 6, 2, 1, 5],
    ['fine'],
    '3-6 2-1 # fine\n(2-3 5) 5 *\n',
    '3-6 2-3 5 # or this\n*\n',
    '3-5 (3-6 2-3 5) 2-3 *\n',
    false,
  ],
  async ({ Game }) => {
    const movesOf = (game) => game.record.split('\n\n')[1];
    const game = Game.read('[Event x] 3-6 2-1 # fine\n5').seek(3).play(3).play(5);
    const main = game.enterMain();
    const alone = main.enter(3).promote().undo().delete(1).seek(5).withComment('or this');
    return [
      game.branches[3],
      game.sharedWithMain,
      Game.read(game.record).moves,
      main.moves,
      main.comments[4],
      movesOf(game),
      movesOf(alone),
      movesOf(alone.withoutComment(0).correct(1, 5)),
      game.withoutTag('Event').record.includes('Event'),
    ];
  },
);

testInBoth(
  'a tree lists every move, whichever line is current',
  () => ['s3[s6[n2[n1#fine[], n3[s5[]]]]], s1[]', []],
  async ({ Game }) => {
    const write = (nodes) =>
      nodes
        .map(
          ({ side, pit, comments, next }) =>
            `${side[0]}${pit}${comments.map((text) => `#${text}`)}[${write(next)}]`,
        )
        .join(', ');
    const game = Game.read('3-6 (1) 2-1 # fine\n(2-3 5)').seek(0).enter(1);
    return [write(game.tree()), Game.start().tree()];
  },
);

testInBoth(
  'a seed gives the native start',
  () => native('apply', '--start=random', '--seed=7', '--pits=8', '--stones=5')[0].position,
  async ({ Position }) => {
    return Position.random(7, { pits: 8, stones: 5 }).text;
  },
);

testInBoth(
  'a position may be an array or name its rules, and a finished one is scored for its side',
  () => ['4,4,0,5,5,5,1/4,4,4,4,4,4,0/n', 'avalanche', 4, -4],
  async ({ Engine, Position }) => {
    const array = '[4, 4, 0, 5, 5, 5, 1, 4, 4, 4, 4, 4, 4, 0]';
    const engine = new Engine({ wholeMachine: true });
    return [
      Position.read(array, { numbering: '0-5,7-12', first: 'north' }).text,
      Position.read('1,0/1,0/s avalanche').rules,
      (await engine.solve(Position.read('0,0,1/2,3,0/n'))).score,
      (await engine.solve(Position.read('0,0,1/2,3,0/-'))).score,
    ];
  },
);

testInBoth(
  'a fault has its code, its place, and its message as templates with values',
  () => [
    [true, 2, 3, "move %1$s: North's pit %2$s is empty", ['4', '2']],
    [true, 0, 0, 'no such pit', []],
    [true, 0, 0, 'a row needs 1 to 12 pits', []],
  ],
  async ({ Engine, Game, Position }) => {
    const attempts = [
      () => Game.read('3-6\n2-2'),
      () => Position.start().play(7),
      () => new Engine().fairStart(1, { pits: 13 }),
    ];
    const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    return outcomes.map(({ reason: { code, line, column, clauses } }) => [
      code > 0 && code === clauses[0].code,
      line,
      column,
      clauses[0].msgid,
      clauses[0].values,
    ]);
  },
);

testInBoth(
  'any text crosses the bridge unchanged, in a reply of any size',
  () => [true, true, true],
  async ({ Game }) => {
    const text = 'я"\\€😀'.repeat(9000);
    const game = Game.start().withComment(text).withTag('Event', '"\\ я');
    return [
      game.comments[0][0] === text,
      game.tag('Event') === '"\\ я',
      Object.isFrozen(game.position.rows.south),
    ];
  },
);

testInBoth(
  'a level takes over a side, and its person keeps their name',
  () => [{ south: { level: 7, name: 'Ann' }, north: { level: 0, name: null } }, [0, 5, 3, null]],
  async ({ Game, readPlayer }) => [
    Game.read('[South Ann] [North computer] 1').withLevel('south', 7).withLevel('north', 0).players,
    ['human', 'computer', 'Level 3', 'level 12'].map(readPlayer),
  ],
);

testInBoth(
  'replacing a verdict changes the totals and the margins',
  () => [
    [1, [0], [2, -2]],
    [0, [], [2, 2]],
  ],
  async ({ Engine, Game, Position, reviewOf }) => {
    const review = await new Engine().review(Game.start(Position.start({ stones: 3 })).play(1));
    const [verdict] = review.verdicts;
    return [reviewOf([{ ...verdict, loss: 4 }]), reviewOf([{ ...verdict, loss: 0 }])].map(
      ({ totals: { south }, margins }) => [south.graded.blunder, south.worst, margins],
    );
  },
);

testInBoth(
  'the pie rule makes Kalah(6,4) a draw, and the player swaps after a strong opening',
  () => [0, [3, 2], -2, ['swap'], { score: 8, exact: true }, 0],
  async ({ Engine, Position }) => {
    const engine = new Engine();
    const start = Position.start({ pie: 'turn' });
    const { score, turn } = await engine.solve(start);
    const byMove = await engine.solve(start.withPie('move'));
    let updates = 0;
    const reply = await engine.solve(start.play(3).play(6), {
      allMoves: true,
      onUpdate: () => updates++,
    });
    return [score, turn, byMove.score, reply.turn, reply.swap, updates];
  },
);

testInBoth(
  'a swap changes seats, and nothing on the board',
  () => [
    ['turn', 'turn', 'offered', null, null],
    [1, 2, 3, 4, 5, 6, 'swap'],
    ['3-2 swap 4', true, 'Ann', 'Ann', 'Ann'],
    [[], 'next-turn', false, 1],
  ],
  async ({ Game, Position }) => {
    const game = Game.read('[South Ann] [North Bob] 3-2', { pie: 'turn' }).play('swap').play(4);
    const offered = game.positions[2];
    const byMove = Position.start({ pie: 'move' });
    return [
      Game.read(game.record).positions.map(({ pie }) => pie),
      offered.legalMoves,
      [
        game.movesText,
        game.swapped,
        game.players.north.name,
        game.seek(2).players.south.name,
        game.seek(2).seek(3).players.north.name,
      ],
      [
        offered.events('swap'),
        byMove.events(3).at(-1).kind,
        byMove.summary(3).extraTurn,
        game.seek(3).undo('north').played,
      ],
    ];
  },
);

testInBoth(
  'a denied extra turn that ends the game sweeps the row',
  () => ['lift', 'drop', 'sweep', 'game-over'],
  ({ Position }) =>
    Position.read('1,0,1,0/0,0,0,0/s', { rules: 'standard+stuck', pie: 'move', hasKalahs: true })
      .events(3)
      .map(({ kind }) => kind),
);

testInBoth(
  'a review counts each move for its player, across a swap',
  () => [
    ['swap', true],
    [2, 1],
    [4, 4],
  ],
  async ({ Engine, Game, Position }) => {
    const start = Position.start({ pits: 3, stones: 2, pie: 'turn' });
    const { verdicts, totals, margins } = await new Engine().review(
      Game.start(start).playText('2-3 swap'),
    );
    return [
      [verdicts[2].best, verdicts[2].changesSeat],
      [totals.north.moves, totals.south.moves],
      margins.slice(2),
    ];
  },
);

testInBoth(
  'it plays Kalah(12,12) to the end',
  () => [288, 'south'],
  async ({ Engine, Game, Position }) => {
    const engine = new Engine();
    let game = Game.start(Position.start({ pits: 12, stones: 12 }));
    for (let now = game.position; now.toMove; now = game.position)
      game = game.play(
        now.toMove === 'south' ? (await engine.best(now, { nodes: 500 })).move : now.legalMoves[0],
      );
    const { kalahs, outcome } = Game.read(game.record).position;
    return [kalahs.south + kalahs.north, outcome];
  },
);

testInBoth(
  'bad input is refused with its cause',
  () =>
    [
      /^KalahError: .*pit/,
      /^RangeError: pit must be a whole/,
      /^KalahError: .*12/,
      /^KalahError: move 4: North's pit 2 is empty/,
      /^KalahError: .*12/,
      /^RangeError: level must be a whole number from 0 to 9, not 10/,
      /^RangeError: pit must .* not "3"/,
      /^TypeError: a search needs a Position/,
      /^KalahError: the rows may or may not end in their kalahs/,
      /^KalahError: move 1: pit 2 earns no extra turn/,
      /^KalahError: .*avalanche, but standard was asked for/,
      /^KalahError: no start within 2 stones of a draw/,
      /^KalahError: no swap is on offer/,
      /^KalahError: no such pit/,
      /^RangeError: pie must be "turn", "move" or null, not true/,
      /^RangeError: a game cannot start with a swap on offer/,
    ].map((pattern) => expect.stringMatching(pattern)),
  async ({ Engine, Game, Position }) => {
    const attempts = [
      () => Position.start().play(7),
      () => Position.start().play(1.5),
      () => Position.start({ pits: 268 }),
      () => Game.read('3-6\n2-2'),
      () => new Engine().fairStart(1, { pits: 13 }),
      () => new Engine().best(Position.start(), { level: 10 }),
      () => Position.start().play('3' as never),
      () => new Engine().best(Game.start() as never),
      () => Position.read('1,0,2,3,1,0/2,1,0,3,1,0/s'),
      () => Game.start().playText('2-5'),
      () => Position.read('1,0/1,0/s avalanche', { rules: 'standard' }),
      () => new Engine().fairStart(1, { rules: 'avalanche', pits: 12, stones: 10 }),
      () => Position.start().play('swap'),
      () => Position.start({ pie: 'move' }).play(1).play(13),
      () => Position.start({ pie: true }),
      () => Game.start(Position.start({ pie: 'move' }).play(1)),
    ];
    const outcomes = await Promise.allSettled(attempts.map(async (attempt) => attempt()));
    return outcomes.map(({ reason }) => `${reason}`);
  },
);

test("the README's example is typed, and runs in Node.js and through Vite", async ({ page }) => {
  const readme = readFileSync(`${web}/README.md`, 'utf8');
  const [, example, output] = /```ts\n(.*?)```.*?```text\n(.*?)```/s.exec(readme) ?? [];
  writeFileSync(`${project}/main.ts`, example);
  inProject('tsc', '--strict', '--module', 'nodenext', 'main.ts');
  expect(inProject('node', 'main.js')).toBe(output);

  writeFileSync(`${project}/index.html`, '<script type="module" src="main.js"></script>');
  inProject('vite', 'build', '--base', './');
  let logged = '';
  page.on('console', (message) => message.type() === 'log' && (logged += `${message.text()}\n`));
  await page.goto(`${server.address}dist/index.html`);
  await expect.poll(() => logged).toBe(output);
});
