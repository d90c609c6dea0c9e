z80ex = cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h', required: false)
if not z80ex.found()
  benchmark(
    'z80',
    find_program('../../tests/skip'),
    args: 'install libz80ex-dev, and set up again',
    suite: 'z80',
  )
  subdir_done()
endif

bench_z80 = executable(
  'bench_z80',
  'costs.c',
  '../../tests/z80/job.c',
  '../../tests/z80/machine.c',
  dependencies: [kalah_dep, z80ex],
)

foreach compiler : ['sdcc', 'sccz80', 'zsdcc']
  benchmark(
    'core built by ' + compiler,
    find_program('../../tests/z80/with-programs'),
    args: [compiler, bench_z80, files('../../tests/data/middlegames.tsv')],
    suite: 'z80',
    timeout: 1200,
  )
endforeach
