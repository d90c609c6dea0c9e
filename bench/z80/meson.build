if not z80ex.found()
  benchmark('z80', skip, args: 'install libz80ex-dev, and set up again', suite: 'z80')
  subdir_done()
endif

bench_z80 = executable('bench_z80', 'costs.c', z80_sources, dependencies: [bench_common, z80ex])
foreach compiler : z80_compilers
  arguments = [compiler, bench_z80, files('../../tests/data/middlegames.tsv')]
  benchmark('core built by ' + compiler, with_z80_programs, args: arguments, suite: 'z80', timeout: 1200)
endforeach
