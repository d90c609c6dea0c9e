skip = find_program('skip')

cmocka = dependency('cmocka', required: get_option('tests'), include_type: 'system')
if not cmocka.found()
  test('all, for want of cmocka', skip, args: 'install libcmocka-dev, and set up again')
  subdir_done()
endif

test_data_arg = '-DTEST_DATA="@0@"'.format(meson.current_source_dir() / 'data')

subdir('support')
subdir('core')
subdir('platform')
subdir('engine')
subdir('game')
subdir('abuse')
subdir('linking')
subdir('cli')
subdir('z80')
subdir('spectrum')
if not is_disabler(kalah_cli) and not meson.is_cross_build()
  subdir('fuzz')
endif
