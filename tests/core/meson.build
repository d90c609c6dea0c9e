foreach name : ['rules', 'events', 'notation', 'search', 'strength', 'levels', 'nonsense']
  test(
    name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: test_support_dep),
    suite: name in ['strength', 'levels'] ? ['core', 'long'] : 'core',
    timeout: 300,
  )
endforeach
