# Some of these look inside the engine, so they are compiled as the library is.
foreach name, suites : {
  'board': ['engine'],
  'kernels': ['engine'],
  'network': ['engine'],
  'book': ['engine'],
  'avalanche': ['engine'],
  'solve': ['engine', 'threaded'],
  'questions': ['engine', 'long'],
  'checkpoints': ['engine', 'threaded'],
  'split': ['engine', 'long'],
  'best': ['engine', 'threaded'],
  'levels': ['engine', 'long'],
  'endgame_files': ['engine', 'threaded'],
  'limits': ['engine', 'threaded'],
  'watching': ['engine', 'threaded'],
  'signature': ['engine'],
  'headline': ['headline'],
}
  test(
    name,
    executable(
      'test_' + name,
      'test_' + name + '.c',
      name == 'network' ? ['same_network.c'] : [],
      c_args: platform_args,
      dependencies: test_support_dep,
    ),
    suite: suites,
    timeout: 1800,
    workdir: meson.current_build_dir(),
  )
endforeach
