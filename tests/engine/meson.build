# Each test's suites. tests/meson.build explains those that are not named for a folder.
engine_tests = {
  'avalanche': ['engine'],
  'best': ['engine', 'threaded'],
  'board': ['engine', 'portability'],
  'book': ['engine'],
  'checkpoint_records': ['engine', 'portability'],
  'checkpoints': ['engine', 'portability', 'threaded'],
  'endgame_files': ['engine', 'portability', 'threaded'],
  'headline': ['headline', 'long'],
  'kernels': ['engine', 'kernels'],
  'key': ['engine', 'portability'],
  'large_boards': ['engine', 'portability'],
  'levels': ['engine'],
  'limits': ['engine', 'portability', 'threaded'],
  'network': ['engine', 'kernels'],
  'questions': ['engine'],
  'signature': ['engine', 'signature'],
  'solve': ['engine', 'threaded'],
  'split': ['engine'],
  'tables': ['engine'],
  'watching': ['engine', 'portability', 'threaded'],
}

# Some of these include the engine's private headers, so they are compiled with the library's flags.
foreach name, suites : engine_tests
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      name == 'network' ? ['same_network.c', 'same_replies.c'] : [],
      c_args: platform_args,
      dependencies: test_support_dep,
    ),
    suite: suites,
    timeout: 1800,
    workdir: meson.current_build_dir(),
  )
endforeach
