foreach suite : ['cgroup', 'host']
  test(
    suite,
    executable(
      'test_' + suite,
      'test_' + suite + '.c',
      c_args: [platform_args, '-D_GNU_SOURCE'],
      dependencies: test_support_dep,
    ),
    suite: 'platform',
  )
endforeach
