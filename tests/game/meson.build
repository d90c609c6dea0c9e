sample_record_arg = '-DSAMPLE_RECORD="@0@"'.format(meson.current_source_dir() / 'format-1.kalah')
iconv = dependency('iconv')

foreach suite, needs : {'history': [], 'records': [iconv], 'review': []}
  test(
    suite,
    executable(
      'test_' + suite,
      'test_' + suite + '.c',
      c_args: sample_record_arg,
      dependencies: [test_support_dep, needs],
    ),
    suite: 'game',
    timeout: 300,
  )
endforeach
