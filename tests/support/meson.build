test_support = static_library(
  'test_support',
  'cases.c',
  'positions.c',
  'random.c',
  c_args: test_data_arg,
  dependencies: [kalah_dep, cmocka],
)

test_support_dep = declare_dependency(
  link_with: test_support,
  compile_args: test_data_arg,
  dependencies: [kalah_dep, cmocka],
  include_directories: include_directories('.'),
)
