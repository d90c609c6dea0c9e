# test_shortage makes each of these calls fail in turn.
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

has_glibc = cc.get_define('__GLIBC__', prefix: '#include <stdio.h>') != ''

foreach name : ['arguments', 'threads', 'shortage']
  wraps = name == 'shortage'
  if platform == 'iso' or (wraps and not has_glibc)
    test(name, skip, args: wraps ? 'it needs the GNU C library' : 'it needs threads', suite: 'abuse')
    continue
  endif
  test(
    name,
    executable(
      'test_' + name,
      ['test_' + name + '.c', wraps ? 'shortage.c' : []],
      c_args: [platform_args, '-D_GNU_SOURCE'],
      link_args: wraps ? wrap_args : [],
      dependencies: [test_support_dep, platform_deps],
    ),
    suite: wraps ? 'abuse' : ['abuse', 'portability', 'threaded'],
    timeout: 900,
    workdir: meson.current_build_dir(),
  )
endforeach

if platform == 'posix' and get_option('b_sanitize') == 'none'
  test(
    'stack',
    executable('test_stack', 'test_stack.c', c_args: '-D_GNU_SOURCE', dependencies: [test_support_dep, platform_deps]),
    suite: 'abuse',
    timeout: 900,
    workdir: meson.current_build_dir(),
  )
else
  test('stack', skip, args: 'it needs POSIX threads, and no sanitizer to enlarge its frames', suite: 'abuse')
endif
