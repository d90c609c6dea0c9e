if not z80ex.found()
  test('z80', skip, args: 'install libz80ex-dev, and set up again', suite: 'z80')
  subdir_done()
endif

test_z80 = executable('test_z80', 'test_z80.c', z80_sources, dependencies: [test_support_dep, z80ex])
foreach compiler : z80_compilers
  test('core built by ' + compiler, with_z80_programs, args: [compiler, test_z80], suite: 'z80', priority: 1, timeout: 1200)
endforeach
