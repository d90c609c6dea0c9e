# These use the library as its users do, with the machine's own tools, in a temporary folder.
cannot_run = ''
if meson.is_cross_build() or get_option('b_sanitize') != 'none' or host_machine.system() != 'linux'
  cannot_run = 'it needs a native build on Linux, without sanitizers'
endif

# The test `docs` compiles its own copies of this. It is built here for the warnings and the linter.
executable('sample', 'sample.c', dependencies: kalah_dep)

linking_tests = {
  'symbols': [kalah_shared.full_path(), kalah_static.full_path()],
  'examples': [meson.project_build_root() / 'examples'],
  'headers': [],
  'install': [meson.project_build_root()],
  'cmake': [meson.project_build_root()],
  'plain': [],
  'wrap': [],
}
if platform == 'posix'
  linking_tests += {'engine_pool': [meson.project_build_root() / 'examples/engine_pool']}
endif
built = [kalah_shared, kalah_static, kalah_check, example_programs]
if not is_disabler(kalah_cli)
  linking_tests += {'docs': [kalah_static.full_path(), kalah_cli.full_path()]}
  built += kalah_cli
endif

foreach name, arguments : linking_tests
  if cannot_run == ''
    test(name, find_program('./' + name), args: arguments, depends: built, suite: 'linking', timeout: 900)
  else
    test(name, skip, args: cannot_run, suite: 'linking')
  endif
endforeach
