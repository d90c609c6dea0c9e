example_programs = []
foreach name : ['best_move', 'event_loop', 'self_play']
  example_programs += executable(name, name + '.c', dependencies: kalah_dep)
endforeach
if platform == 'posix'
  example_programs += executable('engine_pool', 'engine_pool.c', dependencies: [kalah_dep, dependency('threads')])
endif

subdir('check')
subdir('cli')
subdir('spectrum')
