# The benchmarks read the clock and their own size through POSIX.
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

foreach name : ['endgame', 'fair', 'levels', 'review', 'solve', 'strength']
  executable('bench_' + name, name + '.c', dependencies: bench_common)
endforeach

executable('train_core_table', 'train/core_table.c', dependencies: bench_common)
executable('train_fair_starts', 'train/fair_starts.c', dependencies: bench_common)
executable('train_unseen', 'train/unseen.c', dependencies: bench_common)
executable('train_positions', 'train/positions.c', dependencies: bench_common)

# These only let loops be vectorised. Sums keep their order, so the weights do not depend on them.
executable(
  'train_network',
  'train/network.c',
  c_args: cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math'),
  dependencies: bench_common,
)

subdir('z80')
