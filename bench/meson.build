# The benchmarks read the clock and their own memory use through POSIX.
if host_machine.system() == 'windows'
  subdir_done()
endif

bench_common = declare_dependency(
  link_with: static_library(
    'bench_common',
    'common.c',
    kit_sources,
    c_args: ['-D_XOPEN_SOURCE=700', '-D_DARWIN_C_SOURCE'], # macOS hides ru_maxrss otherwise
    dependencies: kalah_dep,
  ),
  dependencies: [kalah_dep, cc.find_library('m', required: false)],
)

foreach name : ['avalanche', 'endgame', 'fair', 'review', 'solve', 'strength', 'weights', 'whole_games']
  executable('bench_' + name, name + '.c', dependencies: bench_common)
endforeach

yield_at_the_clock = '-Wl,--wrap=kalah_clock_ms'
if host_machine.system() == 'linux'
  executable('bench_threads', 'threads.c', c_args: platform_args, link_args: yield_at_the_clock, dependencies: bench_common)
endif

executable('train_avalanche_starts', 'train/avalanche_starts.c', dependencies: bench_common)
executable('train_core_table', 'train/core_table.c', 'train/tested.c', dependencies: bench_common)
executable('train_fair_starts', 'train/fair_starts.c', dependencies: bench_common)
executable('train_opening', 'train/opening.c', dependencies: bench_common)

# These include the engine's private headers, so they are compiled with the library's flags.
executable('bench_kernels', 'kernels.c', c_args: platform_args, dependencies: bench_common)
executable('train_positions', 'train/positions.c', c_args: platform_args, dependencies: bench_common)
executable('train_book', 'train/book.c', c_args: platform_args, dependencies: bench_common)

# -ffp-contract=off fixes the rounding of sums, so that every machine trains the same weights. The
# other flags let loops be vectorised, and change neither the order of sums nor their rounding.
model_args = platform_args + cc.get_supported_arguments(
  '-ffp-contract=off',
  '-fno-math-errno',
  '-fno-trapping-math',
  '-march=native',
)
model_sources = files('train/model.c', 'train/print.c')
executable(
  'train_network',
  model_sources + files('train/network.c', 'train/sample.c', 'train/self_play.c', 'train/tested.c'),
  c_args: model_args,
  dependencies: bench_common,
)
executable(
  'train_proof_size',
  model_sources + files('train/proof_size.c', 'train/proof_walk.c'),
  c_args: model_args,
  dependencies: bench_common,
)
executable('train_policy', 'train/policy.c', 'train/proof_walk.c', c_args: model_args, dependencies: bench_common)

subdir('z80')
