# tests/fuzz/run links and runs these. Other builds only compile them, so that they cannot rot.
fuzzing = get_option('c_args').contains('-fsanitize=fuzzer-no-link')

cli_parsers = []
foreach name : ['failure', 'lines', 'options', 'signals', 'text']
  cli_parsers += files('../../examples/cli/common' / name + '.c')
endforeach

foreach name, tested : {'text': [], 'endgame': [], 'command_line': cli_parsers}
  build_target(
    'fuzz_' + name,
    [name + '.c', 'scratch.c', fuzzing ? tested : []],
    target_type: fuzzing ? 'executable' : 'static_library',
    c_args: '-D_GNU_SOURCE',
    link_args: fuzzing ? '-fsanitize=fuzzer' : [],
    dependencies: kalah_dep,
    override_options: ['c_std=c11'],
  )
endforeach
