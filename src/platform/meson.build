platform_sources = files('iso.c', 'posix.c')
platform_args = []
platform_deps = []

if cc.has_header('pthread.h') and cc.has_header('sys/mman.h') and cc.get_define('__GNUC__') != ''
  platform_args += '-DKALAH_POSIX'
  platform_deps += dependency('threads')

  # Some 32-bit processors share 64-bit words only through a library.
  shared_word = 'long long word; int main(void) { return __atomic_add_fetch(&word, 1, 0) != 1; }'
  if not cc.links(shared_word, name: '64-bit atomics')
    platform_deps += cc.find_library('atomic')
  endif
endif
