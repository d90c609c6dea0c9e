# Each test is in the suite of its folder. It may also be in these, by which .ci/run chooses the
# tests for a sanitizer or a target:
#
#   threaded     threads share data in it, so it runs under TSan
#   portability  word size, byte order or the system's calls could change its result
#   kernels      it compares the vector kernels with the plain ones
#   signature    the node count that every target must give
#   long         it is slow, and no compiler or target changes its result, so only tests/run runs it
skip = find_program('skip')

# The benchmarks use these too, and need no cmocka.
kit_sources = files('support/cases.c', 'support/positions.c', 'support/random.c')
z80_sources = files('z80/job.c', 'z80/machine.c')
z80ex = cc.find_library('z80ex', has_headers: 'z80ex/z80ex.h', required: false)
z80_compilers = ['sdcc', 'sccz80', 'zsdcc']
with_z80_programs = find_program('z80/with-programs')

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  test('all the tests', skip, args: 'install libcmocka-dev, and set up again')
  subdir_done()
endif

test_data_arg = '-DTEST_DATA="@0@"'.format(meson.current_source_dir() / 'data')

subdir('support')
subdir('core')
subdir('platform')
subdir('engine')
subdir('certificate')
subdir('game')
subdir('abuse')
subdir('linking')
subdir('cli')
subdir('z80')
subdir('spectrum')
if not is_disabler(kalah_cli) and not meson.is_cross_build()
  subdir('fuzz')
endif
