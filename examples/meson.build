example_programs = []
foreach name : ['best_move', 'event_loop', 'self_play']
  example_programs += executable(name, name + '.c', dependencies: kalah_dep)
endforeach

subdir('cli')
subdir('spectrum')
