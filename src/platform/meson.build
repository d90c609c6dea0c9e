platform_sources = files(
  'cgroup.c',
  'iso.c',
  'iso_files.c',
  'posix.c',
  'posix_files.c',
  'save.c',
  'wasm.c',
  'windows.c',
  'windows_files.c',
)
platform_args = []
platform_deps = []

# Threads share words through the atomic built-ins of GCC and Clang.
platform = 'iso'
if get_option('posix') and not for_wasm and cc.get_define('__GNUC__') != ''
  if host_machine.system() == 'windows'
    platform = 'windows'
    platform_args += '-DKALAH_WINDOWS'
  elif cc.has_header('pthread.h') and cc.has_header('sys/mman.h')
    platform = 'posix'
    platform_args += '-DKALAH_POSIX'
    platform_deps += dependency('threads')
  endif
endif

# Some 32-bit processors share 64-bit words only through a library.
shared_word = '''
#include "platform.h"
uint64_t add_one(shared_word *word) { return SHARED_ADD(*word, 1); }
int main(void) { return 0; }
'''
probe_args = platform_args + ['-I' + meson.current_source_dir(), '-I' + meson.project_source_root() / 'include']
if platform != 'iso' and not cc.links(shared_word, args: probe_args, name: '64-bit atomics')
  platform_deps += cc.find_library('atomic')
endif

if not get_option('vectors')
  platform_args += '-DKALAH_NO_VECTORS'
elif host_machine.system() == 'windows' and cc.has_argument('-Wa,-muse-unaligned-vector-move')
  platform_args += ['-Wa,-muse-unaligned-vector-move', '-DKALAH_UNALIGNED_VECTOR_MOVES']
endif
