checker = static_library('checker', 'checker.c', dependencies: kalah_dep)

certificate_tests = {
  'broken_solver': ['certificate'],
  'certify': ['certificate', 'portability', 'threaded'],
  'checker': ['certificate', 'portability'],
}

# Some of these include the engine's private headers, so they are compiled with the library's flags.
foreach name, suites : certificate_tests
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', c_args: platform_args, link_with: checker, dependencies: test_support_dep),
    suite: suites,
    timeout: 900,
    workdir: meson.current_build_dir(),
  )
endforeach

if not meson.is_cross_build()
  test('certified headline', find_program('headline'), args: kalah_cli, suite: ['certificate', 'long'], timeout: 900)
endif
