# The package for CMake's find_package(). Meson's cmake module is not used to write it, since that
# would make every build of the library need CMake.
prefix = get_option('prefix')
shared_dir = get_option(host_machine.system() == 'windows' ? 'bindir' : 'libdir')

# The platform depends on threads, and on some 32-bit processors on the library libatomic.
static_links = []
foreach platform_dep : platform_deps
  static_links += platform_dep.type_name() == 'library' ? 'atomic' : 'Threads::Threads'
endforeach

package_values = {
  'includedir': prefix / get_option('includedir'),
  'libdir': prefix / get_option('libdir'),
  'major_version': meson.project_version().split('.')[0],
  'pointer_bytes': cc.sizeof('void *'),
  'shared_library': prefix / shared_dir / import('fs').name(kalah_shared.full_path()),
  'static_links': ';'.join(static_links),
  'version': meson.project_version(),
}

foreach name : ['kalah-config.cmake', 'kalah-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: package_values,
    install_dir: get_option('libdir') / 'cmake' / 'kalah',
  )
endforeach
