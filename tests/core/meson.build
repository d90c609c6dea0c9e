foreach name : ['rules', 'events', 'notation', 'search', 'weights', 'opening', 'strength', 'levels', 'nonsense']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: test_support_dep),
    suite: name in ['weights', 'strength', 'levels'] ? ['core', 'long'] : 'core',
    timeout: 300,
  )
endforeach
