# tests/fuzz/run links and runs these. Other builds only compile them, so that they cannot rot.
fuzzing = get_option('c_args').contains('-fsanitize=fuzzer-no-link')

# libFuzzer brings its own main().
program = not fuzzing ? [] : static_library(
  'program',
  cli_sources,
  c_args: cli_args + ['-Dmain=program_main', '-Wno-missing-prototypes'],
  dependencies: cli_deps,
  include_directories: '../../examples/cli',
  override_options: ['c_std=c11'],
)

scratch = static_library('scratch', 'scratch.c', c_args: '-D_GNU_SOURCE', dependencies: kalah_dep)

foreach name : ['text', 'endgame', 'checkpoint', 'certificate', 'command_line', 'dialogue', 'mankalah', 'kgp']
  build_target(
    'fuzz_' + name,
    [name + '.c', name in ['mankalah', 'kgp'] ? 'peer.c' : []],
    target_type: fuzzing ? 'executable' : 'static_library',
    c_args: ['-D_GNU_SOURCE', test_data_arg],
    link_args: fuzzing ? '-fsanitize=fuzzer' : [],
    link_with: [program, scratch, checker],
    dependencies: kalah_dep,
    include_directories: '../../examples/cli',
    override_options: ['c_std=c11'],
  )
endforeach
