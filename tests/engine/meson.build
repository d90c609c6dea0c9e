# Some of these look inside the engine, so they are compiled as the library is.
foreach suite : ['board', 'kernels', 'solve', 'best', 'endgame_files', 'limits', 'watching', 'signature', 'headline']
  test(
    suite,
    executable(
      'test_' + suite,
      'test_' + suite + '.c',
      c_args: platform_args,
      dependencies: test_support_dep,
    ),
    suite: suite == 'headline' ? suite : 'engine',
    timeout: 1800,
    workdir: meson.current_build_dir(),
  )
endforeach
