test_support = static_library(
  'test_support',
  'checks.c',
  'engines.c',
  kit_sources,
  c_args: test_data_arg,
  dependencies: [kalah_dep, cmocka],
)

test_support_dep = declare_dependency(
  link_with: test_support,
  compile_args: test_data_arg,
  dependencies: [kalah_dep, cmocka],
  include_directories: include_directories('.'),
)
