executable('bench_review', 'review.c', c_args: '-D_POSIX_C_SOURCE=200809L', dependencies: kalah_dep)

subdir('z80')
