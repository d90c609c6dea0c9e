vterm = dependency('vterm', required: false)
cannot_run = ''
if is_disabler(kalah_cli) or meson.is_cross_build()
  cannot_run = 'the program is not built for this machine'
endif
no_terminal = cannot_run
if no_terminal == '' and not (curses.found() and vterm.found())
  no_terminal = 'it needs ncursesw and libvterm (libncurses-dev, libvterm-dev)'
endif

suites = [
  ['commands', cannot_run, []],
  ['files', cannot_run, []],
  ['lines', cannot_run, []],
  ['notation', cannot_run, []],
  ['proofs', cannot_run, []],
  ['certificates', cannot_run, []],
  ['distribute', cannot_run, []],
  ['match', cannot_run, []],
  ['tournament', cannot_run, []],
  ['course_players', cannot_run, []],
  ['agent', cannot_run, []],
  ['process', cannot_run, []],
  ['pie', cannot_run, []],
  ['languages', cannot_run, []],
  ['plain_game', cannot_run, []],
  ['terminal', no_terminal, ['console.c']],
  ['analysis', no_terminal, ['console.c']],
  ['pie_screen', no_terminal, ['console.c']],
]
if cannot_run == ''
  test_args = [cli_args, get_option('b_sanitize') == 'none' ? [] : '-DSANITIZED']
  runner = static_library('runner', 'program.c', c_args: test_args, dependencies: test_support_dep)
endif
foreach suite : suites
  if suite[1] != ''
    test(suite[0], skip, args: suite[1], suite: 'cli')
    continue
  endif
  test(
    suite[0],
    executable(
      'test_' + suite[0],
      ['test_' + suite[0] + '.c'] + suite[2],
      c_args: test_args,
      link_with: runner,
      dependencies: [test_support_dep, vterm, cc.find_library('m', required: false)],
    ),
    depends: [kalah_cli, kalah_check],
    env: {'KALAH': kalah_cli.full_path(), 'KALAH_CHECK': kalah_check.full_path(), 'SOURCE': meson.project_source_root()},
    suite: 'cli',
    timeout: 900,
  )
endforeach

test('catalogues', find_program('catalogues'), suite: 'cli')
