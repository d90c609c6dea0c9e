foreach suite : ['rules', 'events', 'notation', 'search', 'strength', 'nonsense']
  test(
    suite,
    executable('test_' + suite, 'test_' + suite + '.c', dependencies: test_support_dep),
    suite: 'core',
    timeout: 300,
  )
endforeach
