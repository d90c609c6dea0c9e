samples_arg = '-DSAMPLES="@0@"'.format(meson.current_source_dir())

suites = {
  'estimated_starts': [],
  'fair_starts': [],
  'faults': [],
  'history': [],
  'opening_turns': [],
  'other_notations': [],
  'pie': [],
  'pie_search': [],
  'players': [],
  'random_trees': [],
  'records': [],
  'review': [],
  'saving': [],
  'starts': [],
  'summaries': [],
  'turns': [],
  'typed_positions': [],
  'variations': [],
}
if cc.has_link_argument('-Wl,--wrap=unused_name') and not get_option('b_lto')
  suites += {
    'allocation': [declare_dependency(link_args: '-Wl,--wrap=calloc,--wrap=realloc')],
    'review_budget': [declare_dependency(link_args: '-Wl,--wrap=kalah_best,--wrap=kalah_solve_with')],
  }
endif

foreach suite, needs : suites
  test(
    suite,
    executable(
      'test_' + suite,
      'test_' + suite + '.c',
      c_args: samples_arg,
      dependencies: [test_support_dep, needs],
    ),
    suite: suite in ['estimated_starts', 'opening_turns'] ? ['game', 'long'] : 'game',
    timeout: 300,
  )
endforeach
