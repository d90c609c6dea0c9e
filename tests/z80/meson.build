z80ex = cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h', required: false)
if not z80ex.found()
  test('z80', skip, args: 'install libz80ex-dev, and set up again', suite: 'z80')
  subdir_done()
endif

test_z80 = executable(
  'test_z80',
  'test_z80.c',
  'job.c',
  'machine.c',
  dependencies: [test_support_dep, z80ex],
)

foreach compiler : ['sdcc', 'sccz80', 'zsdcc']
  test(
    'core built by ' + compiler,
    find_program('with-programs'),
    args: [compiler, test_z80],
    suite: 'z80',
    priority: 1,
    timeout: 1200,
  )
endforeach
