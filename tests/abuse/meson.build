wrap_args = []
foreach name : [
  'calloc',
  'fdopen',
  'free',
  'malloc',
  'mmap64',
  'munmap',
  'posix_memalign',
  'pthread_create',
  'pthread_join',
  'realloc',
]
  wrap_args += '-Wl,--wrap=' + name
endforeach

has_posix = platform_args.contains('-DKALAH_POSIX')
has_glibc = cc.get_define('__GLIBC__', prefix: '#include <stdio.h>') != ''

foreach name : ['arguments', 'threads', 'shortage']
  wraps = name == 'shortage'
  if not has_posix or (wraps and not has_glibc)
    test(name, skip, args: has_posix ? 'it needs the GNU C library' : 'it needs POSIX', suite: 'abuse')
    continue
  endif
  test(
    name,
    executable(
      'test_' + name,
      ['test_' + name + '.c', wraps ? 'shortage.c' : []],
      c_args: '-D_GNU_SOURCE',
      link_args: wraps ? wrap_args : [],
      dependencies: [test_support_dep, platform_deps],
    ),
    suite: 'abuse',
    timeout: 900,
  )
endforeach
